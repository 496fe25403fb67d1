package dev.hindsight.room.protocol;

import dev.hindsight.engine.wire.Bits;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A line of chat, or with id {@link #FROM_ROOM}, a notice. A line with a ping has no text. */
public record ChatLine(
        int playerId,
        String name,
        boolean teamOnly,
        String text,
        @Nullable TeamPing ping) {
    public static final int FROM_ROOM = 0;

    public ChatLine(int playerId, String name, boolean teamOnly, String text) {
        this(playerId, name, teamOnly, text, null);
    }

    public static ChatLine notice(String text) {
        return new ChatLine(FROM_ROOM, "", false, PlainText.clean(text, PlainText.MAX_CHAT));
    }

    public ChatLine code(Bits bits) {
        return new ChatLine(
                bits.count(playerId, 4, Integer.MAX_VALUE),
                bits.text(name, PlainText.MAX_NAME),
                bits.flag(teamOnly),
                bits.text(text, PlainText.MAX_CHAT),
                bits.flag(ping != null)
                        ? Objects.requireNonNullElse(ping, TeamPing.NOWHERE).code(bits)
                        : null);
    }
}
