package dev.hindsight.room.protocol;

import dev.hindsight.engine.wire.Bits;
import java.util.List;

/**
 * The part of a {@link Lobby} message that is for one person alone.
 *
 * @param countdownMs what was left of a countdown when this was sent
 * @param mayVote whether a vote is running on which this person has yet to say yes
 * @param muted the ids of those in the room whom this person has muted
 * @param kicked who is being kept out; empty for all but the host
 */
public record OwnLobby(int countdownMs, boolean mayVote, List<Integer> muted, List<Kicked> kicked, Ballot ballot) {
    public static final OwnLobby NONE = new OwnLobby(0, false, List.of(), List.of(), Ballot.CLOSED);

    private static final int MAX_LISTED = 256;

    public record Kicked(int id, String name) {}

    public OwnLobby code(Bits bits) {
        return new OwnLobby(
                bits.count(countdownMs, 0, Integer.MAX_VALUE),
                bits.flag(mayVote),
                Lists.code(bits, muted, MAX_LISTED, 0, id -> bits.count(id, 4, Integer.MAX_VALUE)),
                Lists.code(
                        bits,
                        kicked,
                        MAX_LISTED,
                        new Kicked(0, ""),
                        each -> new Kicked(
                                bits.count(each.id(), 2, Integer.MAX_VALUE),
                                bits.text(each.name(), PlainText.MAX_NAME))),
                ballot.code(bits));
    }
}
