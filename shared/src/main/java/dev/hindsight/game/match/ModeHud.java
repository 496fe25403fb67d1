package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Team;
import dev.hindsight.level.Level;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What players are shown of a mode. It only reads the world. A side is {@link Team#NONE} for a spectator. */
public interface ModeHud {
    /**
     * The entity that play is about. It gets a tag, a ring on the floor and a progress bar.
     *
     * @param side the side in whose colour it is drawn, or {@link Team#NONE} for white
     * @param progress from 0 to 1
     * @param state a few words under the bar, or none
     */
    record Objective(int entity, double reachMetres, int side, double progress, String state) {}

    /** The headline, during set-up and play. */
    String task(Match match, int side);

    /** What is announced when play begins. */
    String startCall(int side);

    /** The score beside the clock. The seat is NONE for a spectator. */
    default String standing(World world, int seat) {
        return "";
    }

    default @Nullable Objective objective(World world) {
        return null;
    }

    /** Where the progress bar shows what is to be beaten, from 0 to 1; negative for nowhere. */
    default double markToBeat(World world) {
        return -1;
    }

    /** A sentence for the break and the result, on how the match stands or was won; or none. */
    default String summary(World world) {
        return "";
    }

    /** The side that owns the objective, or NONE. A change is announced. */
    default int holder(World world) {
        return Team.NONE;
    }

    /** Between two rounds, the side that won the last; NONE for a draw. */
    default int lastRoundWinner(World world) {
        return Team.NONE;
    }

    /** Where the progress bar has marks, from 0 to 1. */
    default List<Double> checkpoints(Level level) {
        return List.of();
    }

    /** A side's name as a heading, such as "Attackers". */
    default String sideTitle(int side) {
        String name = sideName(side);
        char first = name.charAt(0);
        // The JDK's method would add Unicode's case tables to the client's download.
        return (first >= 'a' && first <= 'z' ? (char) (first - 'a' + 'A') : first) + name.substring(1);
    }

    /** A plural, as in "attackers win". */
    default String sideName(int side) {
        return side == Team.ATTACKERS ? "attackers" : "defenders";
    }
}
