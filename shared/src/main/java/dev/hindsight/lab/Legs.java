package dev.hindsight.lab;

import dev.hindsight.bot.nav.Navigator;
import dev.hindsight.bot.nav.Steering;
import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Dice;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.level.geometry.Spot;

/** Gets a simulated client about: to a place, onto a platform, or from side to side. */
final class Legs {
    enum Errand {
        WALK,
        RIDE,
        STRAFE,
        STAND
    }

    private static final double BOARDING_METRES = 6;
    private static final double JUMP_METRES = 1.35;

    /** The way to go, of length 1 or 0, and whether to jump. */
    final Steering steering = new Steering();

    Errand errand = Errand.STAND;

    private final Dice dice;
    private final Navigator navigator;
    private int untilTick;
    private int nextTurnTick;
    private int platform = Ids.NONE;
    private int heading;

    Legs(WalkGraph graph, Dice dice) {
        this.dice = dice;
        navigator = new Navigator(graph);
    }

    boolean isDone(int tick) {
        return tick >= untilTick || (errand == Errand.WALK && steering.arrived);
    }

    void walkTo(int tick, Spot spot) {
        begin(Errand.WALK, tick, 5);
        navigator.goTo(spot.x(), spot.y(), spot.z());
    }

    void begin(Errand errand, int tick, double seconds) {
        this.errand = errand;
        untilTick = tick + Ticks.seconds(seconds);
        nextTurnTick = tick;
        heading = dice.below(Angles.TURN);
        steering.arrived = false;
    }

    void steer(World world, int tick, Motion self) {
        steering.jump = false;
        switch (errand) {
            case WALK -> navigator.steer(tick, self.x, self.y, self.z, self.grounded || self.swimming, steering);
            case RIDE -> ride(world, tick, self);
            case STRAFE -> strafe(tick);
            case STAND -> head(0, 0);
        }
        steering.jump |= self.swimming;
    }

    private void strafe(int tick) {
        if (tick >= nextTurnTick) {
            nextTurnTick = tick + Ticks.seconds(dice.between(0.3, 0.9));
            heading += Angles.HALF;
            steering.jump = dice.chance(0.3);
        }
        head(Angles.sin(heading), Angles.cos(heading));
    }

    private void ride(World world, int tick, Motion self) {
        if (tick >= nextTurnTick) {
            nextTurnTick = tick + Ticks.seconds(1);
            platform = self.carrier != Ids.NONE ? self.carrier : nearestPlatform(world, self);
            Pose goal = world.find(platform, Pose.TYPE);
            if (goal != null) {
                navigator.goTo(goal.x, goal.y, goal.z);
            }
        }
        Pose pose = world.find(platform, Pose.TYPE);
        if (pose == null) {
            untilTick = tick;
            return;
        }
        Shape shape = world.get(platform, Shape.TYPE);
        double dx = pose.x - self.x;
        double dz = pose.z - self.z;
        double distance = Numbers.length(dx, dz);
        double climb = pose.y + shape.height - self.y;
        if (self.carrier == platform) {
            head(distance > 0.8 ? dx / distance : 0, distance > 0.8 ? dz / distance : 0);
        } else if (distance < BOARDING_METRES && distance > 0 && climb < JUMP_METRES) {
            head(dx / distance, dz / distance);
            steering.jump = climb > Gait.STEP_HEIGHT && distance < Numbers.max(shape.halfWidth, shape.halfDepth) + 2.2;
        } else {
            navigator.steer(tick, self.x, self.y, self.z, self.grounded || self.swimming, steering);
        }
    }

    /** One that is too high to board just now counts as further away. */
    private static int nearestPlatform(World world, Motion self) {
        int nearest = Ids.NONE;
        double least = Double.POSITIVE_INFINITY;
        for (int id = world.first(Solid.TYPE); id != Ids.NONE; id = world.next(Solid.TYPE, id)) {
            Pose pose = world.get(id, Pose.TYPE);
            boolean tooHigh = pose.y + world.get(id, Shape.TYPE).height - self.y > JUMP_METRES;
            double cost = Numbers.length(pose.x - self.x, pose.z - self.z) + (tooHigh ? 20 : 0);
            if (world.get(id, Solid.TYPE).route == Solid.Route.PLATFORM && cost < least) {
                least = cost;
                nearest = id;
            }
        }
        return nearest;
    }

    private void head(double dx, double dz) {
        steering.dx = dx;
        steering.dz = dz;
    }
}
