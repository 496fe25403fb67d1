package dev.hindsight.game.mode.control;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.EvenSidesHud;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.level.ControlPoint;
import org.jspecify.annotations.Nullable;

/** Shows the rounds, each side's share of the hold, and a capture while one is under way. */
final class ControlHud implements EvenSidesHud {
    @Override
    public String task(Match match, int side) {
        return match.phase == Match.Phase.SETUP ? "Gates open in" : "Hold the point";
    }

    @Override
    public String startCall(int side) {
        return "Hold the point";
    }

    @Override
    public String standing(World world, int seat) {
        Point point = world.find(Control.ENTITY, Point.TYPE);
        Rounds rounds = world.find(Control.ENTITY, Rounds.TYPE);
        if (point == null || rounds == null) {
            return "";
        }
        int toWin = Matches.scoreLimit(world.single(Match.TYPE), Control.MODE.rules());
        return versus(
                world, seat, score(point, rounds, Team.ATTACKERS, toWin), score(point, rounds, Team.DEFENDERS, toWin));
    }

    /** Such as "64% ●○". A long match has a number in place of the dots. */
    private static String score(Point point, Rounds rounds, int side, int toWin) {
        int won = rounds.won[side];
        String dots = toWin > 4 ? "(" + won + ")" : "●".repeat(won) + "○".repeat(Math.max(toWin - won, 0));
        return point.heldPercent[side] + "% " + dots;
    }

    @Override
    public @Nullable Objective objective(World world) {
        Point point = world.find(Control.ENTITY, Point.TYPE);
        ControlPoint place = Stages.level(world).controlPoint();
        if (point == null || place == null) {
            return null;
        }
        boolean taking = point.taker != Team.NONE;
        int side = taking ? point.taker : point.owner;
        int percent = taking ? point.capturePercent : side == Team.NONE ? 0 : point.heldPercent[side];
        return new Objective(Control.ENTITY, place.radiusMetres(), side, percent / 100.0, state(world, point));
    }

    private String state(World world, Point point) {
        if (world.single(Match.TYPE).phase == Match.Phase.INTERMISSION) {
            return summary(world);
        } else if (point.heroesOn[0] > 0 && point.heroesOn[1] > 0) {
            return "Contested";
        } else if (point.taker != Team.NONE) {
            return point.heroesOn[point.taker] > 0 ? "Capturing ×" + point.heroesOn[point.taker] : "Capture fading";
        }
        return point.owner == Team.NONE ? "" : "Held";
    }

    @Override
    public String summary(World world) {
        Rounds rounds = world.find(Control.ENTITY, Rounds.TYPE);
        if (rounds == null) {
            return "";
        }
        Match match = world.single(Match.TYPE);
        if (match.phase != Match.Phase.RESULT) {
            return rounds.lastWinner == Team.NONE
                    ? "Round " + rounds.played + " is drawn."
                    : "The " + sideName(rounds.lastWinner) + " win round " + rounds.played + ".";
        }
        String score = Math.max(rounds.won[0], rounds.won[1]) + " to " + Math.min(rounds.won[0], rounds.won[1]);
        return (match.winner == Team.NONE ? "The teams are level, " : "The " + sideName(match.winner) + " win, ")
                + score + " in rounds.";
    }

    @Override
    public int lastRoundWinner(World world) {
        Rounds rounds = world.find(Control.ENTITY, Rounds.TYPE);
        return rounds == null ? Team.NONE : rounds.lastWinner;
    }

    @Override
    public int holder(World world) {
        Point point = world.find(Control.ENTITY, Point.TYPE);
        return point == null ? Team.NONE : point.owner;
    }
}
