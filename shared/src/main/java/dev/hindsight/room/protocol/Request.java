package dev.hindsight.room.protocol;

import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.Bits;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.mode.Modes;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A choice that a client makes outside its inputs. */
public record Request(
        Kind kind,
        int number,
        String text,
        @Nullable RoomSettings settings,
        @Nullable TeamPing ping) {
    private static final List<Kind> KINDS = List.of(Kind.values());

    public enum Kind {
        /** By its place in the roster, in the number. */
        HERO,
        /** {@link Team#ATTACKERS} or {@link Team#DEFENDERS}, in the number. */
        SIDE,
        NAME,
        CHAT_ALL,
        CHAT_TEAM,
        /** Marks a point for the team. */
        PING,
        SPECTATE,
        /** Takes a seat. */
        PLAY,
        /** Ends the kill cam, and asks for an early respawn if the mode allows one. */
        SKIP,
        /** Anything done in a menu, which counts against being idle. */
        ACTIVITY,
        /** From a client that could not fetch a shipped map. The room then sends its maps on this link. */
        SEND_MAPS,
        /** Gives up the seat at once, where a dropped link would hold it. */
        LEAVE,
        /** This and the next two name a player by id, in the number. */
        MUTE,
        UNMUTE,
        /** Starts a vote in a room with no host, or says yes to the one that is running. */
        VOTE_KICK,
        /** Chooses the next map, by its place in the {@link Ballot}, in the number. */
        VOTE_MAP,
        /** Ends the lobby, after a countdown. This and the rest are for the host alone. */
        START,
        RESTART,
        PAUSE,
        /** After a countdown. */
        RESUME,
        SHUFFLE,
        SETTINGS,
        /** In the text; empty for none. */
        PASSWORD,
        /** Lets somebody who was kicked in again, by the id of their {@link OwnLobby.Kicked}. */
        ALLOW,
        /** This and the rest name a player by id, in the number. */
        KICK,
        HAND_OVER,
        /** In a mode with no sides, this and the next give a spectator a seat. */
        MOVE_TO_ATTACKERS,
        MOVE_TO_DEFENDERS,
        MOVE_TO_SPECTATORS;

        public boolean isForHost() {
            return ordinal() >= START.ordinal();
        }
    }

    public static Request of(Kind kind) {
        return of(kind, 0);
    }

    public static Request of(Kind kind, int number) {
        return new Request(kind, number, "", null, null);
    }

    public static Request of(Kind kind, String text) {
        return new Request(kind, 0, PlainText.clean(text, PlainText.MAX_CHAT), null, null);
    }

    public static Request of(RoomSettings settings) {
        return new Request(Kind.SETTINGS, 0, "", settings, null);
    }

    public static Request of(TeamPing ping) {
        return new Request(Kind.PING, 0, "", null, ping);
    }

    public byte[] toBytes() {
        BitWriter out = MessageKind.REQUEST.start(new BitWriter());
        code(out, Modes.STANDARD);
        return out.toBytes();
    }

    public static Request read(BitReader in, Modes modes) {
        Request request = of(RoomSettings.of("", modes.first())).code(in, modes);
        in.expectEnd();
        return request;
    }

    public Request code(Bits bits, Modes modes) {
        Kind coded = bits.choice(kind, KINDS);
        return new Request(
                coded,
                bits.count(number, 2, Integer.MAX_VALUE),
                bits.text(text, PlainText.MAX_CHAT),
                coded == Kind.SETTINGS ? Objects.requireNonNull(settings).code(bits, modes) : null,
                coded == Kind.PING
                        ? Objects.requireNonNullElse(ping, TeamPing.NOWHERE).code(bits)
                        : null);
    }
}
