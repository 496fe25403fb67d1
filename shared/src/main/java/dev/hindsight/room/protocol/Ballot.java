package dev.hindsight.room.protocol;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.wire.Bits;
import java.util.List;

/**
 * The vote on what a room plays next, as one person sees it.
 *
 * @param options empty unless a vote is open
 * @param own the place in the list of this person's choice, or {@link #NO_CHOICE}
 */
public record Ballot(List<Option> options, int own) {
    public static final int MAX_OPTIONS = 3;
    public static final int NO_CHOICE = -1;
    public static final Ballot CLOSED = new Ballot(List.of(), NO_CHOICE);

    /** The mode is given by its id. */
    public record Option(String map, String mode, int votes) {
        private static final Option BLANK = new Option("", "", 0);

        private Option code(Bits bits) {
            return new Option(
                    bits.text(map, RoomSettings.MAX_MAP_NAME),
                    bits.text(mode, RoomSettings.MAX_MAP_NAME),
                    bits.ranged(votes, 0, Ids.SEATS));
        }
    }

    public boolean isOpen() {
        return !options.isEmpty();
    }

    /** The place of the option with the most votes. The earliest wins a tie, also when nobody has voted. */
    public int leader() {
        int leader = 0;
        for (int index = 1; index < options.size(); index++) {
            leader = options.get(index).votes() > options.get(leader).votes() ? index : leader;
        }
        return leader;
    }

    Ballot code(Bits bits) {
        return new Ballot(
                Lists.code(bits, options, MAX_OPTIONS, Option.BLANK, option -> option.code(bits)),
                bits.ranged(own, NO_CHOICE, MAX_OPTIONS - 1));
    }
}
