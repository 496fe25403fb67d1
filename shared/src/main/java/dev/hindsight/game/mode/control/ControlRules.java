package dev.hindsight.game.mode.control;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeRules;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Spot;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A round goes to the side that holds the point for its full time, or that has held it longer when the clock runs out.
 * While the other side can still turn it, there is overtime. The score limit counts rounds.
 */
final class ControlRules implements ModeRules {
    /** Overtime ends this long after the last challenger leaves the point. */
    private static final int OVERTIME_TICKS = seconds(3);

    @Override
    public @Nullable String missingFrom(Level level) {
        return level.controlPoint() == null ? "control point" : null;
    }

    @Override
    public boolean needsItsOwnMap() {
        return true;
    }

    @Override
    public List<ComponentType<?>> components() {
        return List.of(Point.TYPE, Rounds.TYPE);
    }

    @Override
    public List<GameSystem> systems() {
        return List.of(PointSystem.SYSTEM);
    }

    @Override
    public boolean hasSides() {
        return true;
    }

    @Override
    public int scoreLimit() {
        return 2;
    }

    @Override
    public int setupTicks() {
        return seconds(10);
    }

    @Override
    public int playTicks() {
        return seconds(240);
    }

    @Override
    public void beginMatch(World world) {
        Spot centre = Objects.requireNonNull(Stages.level(world).controlPoint()).centre();
        Poses.attach(world, Control.ENTITY, centre.x(), centre.y(), centre.z());
        world.add(Control.ENTITY, Rounds.TYPE);
    }

    @Override
    public void beginRound(World world) {
        world.add(Control.ENTITY, Point.TYPE);
    }

    @Override
    public boolean isAtObjective(World world, int hero) {
        return PointSystem.isOn(world, hero);
    }

    @Override
    public void judge(World world, Match match, boolean timeIsUp) {
        Point point = world.get(Control.ENTITY, Point.TYPE);
        boolean overtime = match.phase == Match.Phase.OVERTIME;
        if (!overtime) {
            point.clockEndTick = match.phaseEndTick;
        }
        boolean heldInFull = point.owner != Team.NONE && point.heldTicks[point.owner] == Point.HOLD_TICKS;
        int leader = heldInFull ? point.owner : Matches.leader(point.heldTicks[0], point.heldTicks[1]);
        if (!heldInFull && world.tick() < point.clockEndTick) {
            // This also ends an overtime in which the point changed hands.
            Matches.enter(world, match, Match.Phase.PLAYING, point.clockEndTick - world.tick());
        } else if (isChallenged(point, leader)) {
            Matches.enter(world, match, Match.Phase.OVERTIME, OVERTIME_TICKS);
        } else if (!overtime || timeIsUp) {
            if (heldInFull) {
                point.heldPercent[leader] = 100;
            }
            endRound(world, match, leader);
        }
    }

    private static boolean isChallenged(Point point, int leader) {
        for (int side = Team.ATTACKERS; side <= Team.DEFENDERS; side++) {
            if (side != leader && (point.heroesOn[side] > 0 || point.owner == side)) {
                return true;
            }
        }
        return false;
    }

    /** A drawn round is not played again, so a match that nobody plays still ends. */
    private void endRound(World world, Match match, int winner) {
        Rounds rounds = world.get(Control.ENTITY, Rounds.TYPE);
        rounds.played++;
        rounds.lastWinner = winner;
        if (winner != Team.NONE) {
            rounds.won[winner]++;
        }
        int toWin = Matches.scoreLimit(match, this);
        if (Math.max(rounds.won[0], rounds.won[1]) >= toWin || rounds.played >= 2 * toWin - 1) {
            Matches.finish(world, match, Matches.leader(rounds.won[0], rounds.won[1]));
        } else {
            Matches.finishRound(world, match);
        }
    }
}
