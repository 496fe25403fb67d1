package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.level.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How a mode is played and won, and what it needs from a map. It holds no state: that belongs in components. */
public interface ModeRules {
    /** What the map lacks, as in "the map has no ...", or null if the mode can be played on it. */
    default @Nullable String missingFrom(Level level) {
        return null;
    }

    /** Whether only a map that is made for the mode will do. Such a map is played in it unless another mode is named. */
    default boolean needsItsOwnMap() {
        return false;
    }

    /** The mode's own components that frames hold. */
    default List<ComponentType<?>> components() {
        return List.of();
    }

    /** The server runs these just before {@link #judge}, in every mode, so each must query the mode's own components. */
    default List<GameSystem> systems() {
        return List.of();
    }

    /** Two sides, or else every player for themselves. */
    boolean hasSides();

    /** Whether each side has its own spawns and spawn rooms. Otherwise all share the map's deathmatch spawns. */
    default boolean hasBases() {
        return hasSides();
    }

    /** The score that wins unless the room sets another, or 0 if no score does. See {@link Matches#scoreLimit}. */
    default int scoreLimit() {
        return 0;
    }

    /** Whether a player may respawn before the full wait is over. */
    default boolean allowsEarlyRespawn() {
        return false;
    }

    /** The length of the set-up phase, during which the map's gates are shut. With 0 there are no gates. */
    default int setupTicks() {
        return 0;
    }

    /** Unless the room sets another time. */
    int playTicks();

    /** Creates or resets what lasts for a whole match. It runs before the first {@link #beginRound}. */
    default void beginMatch(World world) {}

    /** Creates or resets the mode's entities before each leg or round, at ids from {@link LevelEntities#FIRST_OF_MODE}. */
    default void beginRound(World world) {}

    /** How far play has advanced through the map. Spawns and spawn rooms of a later stage are not in use yet. */
    default int stage(World world) {
        return 0;
    }

    /** Whether a living hero is at the objective, on either side. Ask it on every tick if you like: it does not allocate. */
    default boolean isAtObjective(World world, int hero) {
        return false;
    }

    /** Runs when a hero is credited with a kill, also for an enemy who left the match to avoid it. */
    default void countKill(World world, int killer) {}

    /**
     * Runs on each tick of play. It ends play with {@link Matches#finish}, {@link Matches#finishRound} or
     * {@link Matches#finishFirstLeg}.
     */
    void judge(World world, Match match, boolean timeIsUp);
}
