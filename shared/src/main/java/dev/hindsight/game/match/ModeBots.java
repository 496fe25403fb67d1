package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.pose.Pose;
import org.jspecify.annotations.Nullable;

/** Where a mode sends its bots. Fighting, healing and finding the way are the same in every mode. */
public interface ModeBots {
    /** For a mode with no objective: bots roam, and fight whoever they meet. */
    ModeBots ROAM = (world, hero, dice) -> null;

    /** A bot this near its goal is guarding it. */
    double GUARD_METRES = 12;

    /**
     * A place to be within some metres of.
     *
     * @param urgent whether a bot that is near it stays, rather than going after an enemy
     */
    record Goal(Pose place, double withinMetres, boolean urgent) {}

    /** Asked every second or two; null to roam. The world may be a client's, which can lack the mode's entities. */
    @Nullable
    Goal goal(World world, int hero, Dice dice);

    /** Whether a side's bots stand still until play begins. */
    default boolean waitsForPlay(int side) {
        return false;
    }
}
