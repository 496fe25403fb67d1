package dev.hindsight.game.mode.control;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Matches;
import dev.hindsight.level.ControlPoint;

/** A side that has the point to itself captures it. The owner then scores, whether or not anyone stays. */
final class PointSystem {
    static final GameSystem SYSTEM = each(Point.TYPE, PointSystem::update);

    /** Work on each tick. One hero captures in 6 s, two in 4.8 s, and three or more in 4 s. */
    private static final int WORK_ALONE = 4;

    private static final int MAX_HELPERS = 2;

    /** A capture that is left alone fades at half the speed at which one hero makes it. */
    private static final int FADE = 2;

    private PointSystem() {}

    private static void update(World world, int entity, Point point) {
        boolean live = world.single(Match.TYPE).phase.isLive();
        int foxes = live ? countOn(world, Team.ATTACKERS) : 0;
        int owls = live ? countOn(world, Team.DEFENDERS) : 0;
        point.heroesOn[Team.ATTACKERS] = foxes;
        point.heroesOn[Team.DEFENDERS] = owls;
        if (!live) {
            return;
        }
        if (foxes == 0 || owls == 0) {
            capture(point, Matches.leader(foxes, owls));
        }
        if (point.owner != Team.NONE) {
            int ticks = Math.min(point.heldTicks[point.owner] + 1, Point.HOLD_TICKS);
            point.heldTicks[point.owner] = ticks;
            // The last percent is given with the round, which overtime may put off.
            point.heldPercent[point.owner] = Math.min(100 * ticks / Point.HOLD_TICKS, 99);
        }
    }

    /** The side is the only one on the point, or NONE when it is empty. It first undoes what the other side began. */
    private static void capture(Point point, int side) {
        int work = side == Team.NONE ? FADE : WORK_ALONE + Math.min(point.heroesOn[side] - 1, MAX_HELPERS);
        if (point.taker == Team.NONE && side != point.owner) {
            point.taker = side;
        }
        point.captureWork += side != Team.NONE && side == point.taker ? work : -work;
        if (point.captureWork >= Point.CAPTURE_WORK) {
            point.owner = side;
            point.captureWork = 0;
        }
        if (point.captureWork <= 0) {
            point.captureWork = 0;
            point.taker = Team.NONE;
        }
        point.capturePercent = 100 * point.captureWork / Point.CAPTURE_WORK;
    }

    private static int countOn(World world, int side) {
        int count = 0;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            count += Teams.sideOf(world, Ids.avatar(seat)) == side && isOn(world, Ids.avatar(seat)) ? 1 : 0;
        }
        return count;
    }

    static boolean isOn(World world, int hero) {
        ControlPoint place = Stages.level(world).controlPoint();
        Pose pose = world.find(hero, Pose.TYPE);
        return place != null && pose != null && Statuses.isAlive(world, hero) && place.holds(pose.x, pose.y, pose.z);
    }
}
