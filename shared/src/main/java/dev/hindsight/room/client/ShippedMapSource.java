package dev.hindsight.room.client;

import dev.hindsight.level.Level;
import org.jspecify.annotations.Nullable;

/** Gets the shipped maps for a client by some other way than its link. */
public interface ShippedMapSource {
    /** Starts to fetch a map unless that is under way. Null until it has come. */
    @Nullable
    Level find(String name);

    /** Whether the map that was last asked for will not come. */
    boolean hasFailed();
}
