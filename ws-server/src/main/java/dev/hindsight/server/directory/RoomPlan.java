package dev.hindsight.server.directory;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a room is set up with, in the words of the HTTP interface, which nodes of different versions and the data folder share.
 *
 * @param hosted whether somebody runs it; nobody runs a room that quick play made
 * @param voting null for a room that holds no vote on its maps
 */
public record RoomPlan(
        String map,
        String mode,
        int bots,
        String skill,
        String teams,
        boolean waits,
        boolean isPrivate,
        boolean hosted,
        Event event,
        @Nullable Voting voting) {
    /** After each match the players vote on the next map, and with {@code onModes} on the mode too. */
    public record Voting(boolean onModes) {}

    /** What a host sets in order to run an evening. Times are in seconds, and a limit of 0 is the mode's own. */
    public record Event(
            String name,
            int scoreLimit,
            int timeLimit,
            List<String> rotation,
            int spectatorDelay,
            boolean idleKick,
            boolean locked) {}
}
