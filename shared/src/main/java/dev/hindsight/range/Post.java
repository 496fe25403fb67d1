package dev.hindsight.range;

import java.util.List;

/**
 * Where one hero of the range stands on the map {@code range}, and how it moves there. All face the firing line.
 *
 * @param reachMetres how far it strafes to each side
 */
record Post(String name, String hero, Habit habit, double x, double y, double z, double reachMetres) {
    enum Habit {
        /** From end to end, or not at all if it has no reach. */
        PACES,
        /** Turns and ducks at random, as a player under fire does. */
        DODGES,
        JUMPS,
        /** Paces, is on the player's side, and is wounded again once healed. */
        NEEDS_HEALING
    }

    static final List<Post> ALL = List.of(
            new Post("Standing, 8 m", "flint", Habit.PACES, -5, 0, -7, 0),
            new Post("Strafing, 12 m", "vault", Habit.PACES, 6, 0, -11, 3),
            new Post("Dodging, 20 m", "rime", Habit.DODGES, -6, 0, -20, 4),
            new Post("Jumping, 30 m", "solder", Habit.JUMPS, 4, 0, -30, 5),
            new Post("Far, 45 m", "flint", Habit.PACES, 0, 3, -45, 7),
            new Post("Wounded ally", "flint", Habit.NEEDS_HEALING, 5, 0, -4.5, 0));
}
