package dev.hindsight.room.protocol;

import dev.hindsight.engine.wire.Bits;

/** A line of chat, or with id {@link #FROM_ROOM}, a notice. */
public record ChatLine(int playerId, String name, boolean teamOnly, String text) {
    public static final int FROM_ROOM = 0;

    public static ChatLine notice(String text) {
        return new ChatLine(FROM_ROOM, "", false, PlainText.clean(text, PlainText.MAX_CHAT));
    }

    public ChatLine code(Bits bits) {
        return new ChatLine(
                bits.count(playerId, 4, Integer.MAX_VALUE),
                bits.text(name, PlainText.MAX_NAME),
                bits.flag(teamOnly),
                bits.text(text, PlainText.MAX_CHAT));
    }
}
