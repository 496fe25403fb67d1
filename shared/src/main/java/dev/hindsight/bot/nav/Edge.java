package dev.hindsight.bot.nav;

import org.jspecify.annotations.Nullable;

/** One way from a node to another. Its cost is in metres of running. */
record Edge(Node to, Kind kind, double cost, @Nullable Lift lift) {
    enum Kind {
        WALK,
        DROP,
        /** Up a ledge, or out of water. */
        CLIMB,
        /** Across a gap. */
        LEAP,
        TELEPORT,
        THROW,
        LIFT
    }
}
