package dev.hindsight.game.match;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Team;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Reads a world's mode, and changes the phase of its match. */
public final class Matches {
    /** Time for the play of the match, and then the scores. */
    private static final int RESULT_TICKS = seconds(18);

    private static final int BREAK_TICKS = seconds(5);

    private Matches() {}

    /** A client's world has no match until its first snapshot, and until then has the default mode of one. */
    public static Mode mode(World world) {
        Match match = world.find(Ids.SINGLETONS, Match.TYPE);
        return world.single(ModeList.TYPE).modes.get(match == null ? Match.DEFAULT_MODE : match.mode);
    }

    /** Call it before the world's first tick. */
    public static void setMode(World world, Mode mode) {
        int index = world.single(ModeList.TYPE).modes.indexOf(mode);
        if (index < 0) {
            throw new IllegalArgumentException("The mode " + mode.id() + " is not one of this game's.");
        }
        world.single(Match.TYPE).mode = index;
    }

    public static ModeHud.@Nullable Objective objective(World world) {
        return mode(world).hud().objective(world);
    }

    /** Null in a mode with no objective. */
    public static @Nullable Pose objectivePose(World world) {
        ModeHud.Objective objective = objective(world);
        return objective == null ? null : world.find(objective.entity(), Pose.TYPE);
    }

    /** The name of the side or the player that has won; null for a draw, and before the result. */
    public static @Nullable String winnerName(World world, Match match, IntFunction<String> nameOfSeat) {
        if (match.winner >= Team.FIRST_LONE) {
            return nameOfSeat.apply(match.winner - Team.FIRST_LONE);
        }
        return match.winner == Team.NONE ? null : mode(world).hud().sideName(match.winner);
    }

    /** The score that wins, or 0 in a mode that no score ends. */
    public static int scoreLimit(Match match, ModeRules rules) {
        return match.scoreLimit > 0 && rules.scoreLimit() > 0 ? match.scoreLimit : rules.scoreLimit();
    }

    static int playTicks(Match match, ModeRules rules) {
        return match.timeLimitTicks > 0 ? match.timeLimitTicks : rules.playTicks();
    }

    /**
     * Turns the side on which a team began the match into its side now, and back again. The sides swap for the second
     * leg, and swap back for the next match.
     */
    public static int sideInLeg(Match match, int side) {
        return match.leg == 2 ? opposite(side) : side;
    }

    public static int opposite(int side) {
        return side == Team.ATTACKERS ? Team.DEFENDERS : side == Team.DEFENDERS ? Team.ATTACKERS : side;
    }

    /** The side with the higher score, or {@link Team#NONE} when they are level. */
    public static int leader(int ofFirstSide, int ofSecondSide) {
        return ofFirstSide == ofSecondSide ? Team.NONE : ofFirstSide > ofSecondSide ? Team.ATTACKERS : Team.DEFENDERS;
    }

    /** After a short break the sides swap, and the second leg begins with the scores kept. */
    public static void finishFirstLeg(World world, Match match) {
        enter(world, match, Match.Phase.BREAK, BREAK_TICKS);
    }

    /** After a short break the next round begins, with the sides and the scores kept. */
    public static void finishRound(World world, Match match) {
        enter(world, match, Match.Phase.INTERMISSION, BREAK_TICKS);
    }

    /** The winner is a side, or {@link Team#NONE} for a draw. */
    public static void finish(World world, Match match, int winner) {
        match.winner = winner;
        enter(world, match, Match.Phase.RESULT, RESULT_TICKS);
    }

    public static void enter(World world, Match match, Match.Phase phase, int ticks) {
        match.phase = phase;
        match.phaseEndTick = world.tick() + ticks;
    }
}
