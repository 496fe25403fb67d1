package dev.hindsight.server.data;

import dev.hindsight.room.people.RoomMemory;
import dev.hindsight.server.directory.RoomPlan;
import java.util.Objects;
import java.util.stream.Stream;

/**
 * A room as its file holds it. The names of these fields, and of those within them, are the stored format.
 *
 * @param emptySinceMs since 1970; 0 for a room that had people in it
 */
public record SavedRoom(String code, RoomPlan plan, RoomMemory memory, long emptySinceMs) {
    /** A file that lacks a part fails here, and not later in a tick. */
    public SavedRoom {
        Stream.of(
                        code,
                        plan.event(),
                        memory.hostKey(),
                        memory.password(),
                        memory.members(),
                        memory.kicks(),
                        memory.results())
                .forEach(Objects::requireNonNull);
    }
}
