package dev.hindsight.game.movement;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.level.geometry.Trace;

/** Moves whatever walks by its velocity, through the level and the solids. */
public final class MovementSystem {
    public static final GameSystem SYSTEM = each(Motion.TYPE, Pose.TYPE, MovementSystem::update);

    private static final double MAX_FALL_SPEED = 50;
    private static final double MAX_SINK_SPEED = 2;
    /** Lets a jump that only just falls short reach its ledge. */
    private static final double AIR_STEP_HEIGHT = 0.3;

    private static final double LANDING_REACH = 0.02;
    /** A smaller change of height is a slope, which the eye follows at once. */
    private static final double LEAST_STAIR = 0.12;

    private MovementSystem() {}

    private static void update(World world, int entity, Motion motion, Pose pose) {
        if (!pose.tangible || motion.crushed) {
            return;
        }
        double height = Gait.height(pose);
        double startX = motion.x;
        double startY = motion.y;
        double startZ = motion.z;
        boolean wasGrounded = motion.grounded;

        fall(motion, 0.5);
        Sliding.slideOrStep(world, motion, height, wasGrounded ? Gait.STEP_HEIGHT : AIR_STEP_HEIGHT);
        findGround(world, motion, height, wasGrounded ? Gait.STEP_HEIGHT : LANDING_REACH);
        fall(motion, 0.5);
        if (!roundToFreeSpot(world, motion, height)) {
            Motions.place(motion, startX, startY, startZ);
        }

        Poses.place(pose, motion.x, motion.y, motion.z);
        Eye eye = world.find(entity, Eye.TYPE);
        if (eye != null && wasGrounded && motion.grounded && Math.abs(motion.y - startY) > LEAST_STAIR) {
            eye.stairLag = Numbers.clamp(eye.stairLag + motion.y - startY, -Gait.STEP_HEIGHT, Gait.STEP_HEIGHT);
        }
    }

    /** Half of gravity on each side of the move makes the arc of a jump a true parabola. */
    private static void fall(Motion motion, double ticks) {
        double limit = motion.swimming ? MAX_SINK_SPEED : MAX_FALL_SPEED;
        motion.vy = motion.grounded ? 0 : Numbers.max(motion.vy - Gait.GRAVITY * Ticks.SECONDS * ticks, -limit);
    }

    private static void findGround(World world, Motion motion, double height, double reach) {
        boolean rising = !motion.grounded && motion.vy > 0;
        Motions.leaveGround(motion);
        if (rising) {
            return;
        }
        Trace trace = Sweeps.sweep(world, motion, height, 0, -reach, 0);
        if (trace.fraction < 1 && trace.normal.y >= Gait.WALKABLE) {
            motion.y -= reach * trace.fraction;
            motion.grounded = true;
            motion.carrier = world.single(Collision.TYPE).struck;
        }
    }

    /** Rounding errors could add up along a slanted wall, so the rounded spot is checked, and its neighbours tried. */
    private static boolean roundToFreeSpot(World world, Motion motion, double height) {
        for (int corner = 0; corner < 8; corner++) {
            double x = gridPoint(motion.x, (corner & 2) != 0);
            double y = gridPoint(motion.y, (corner & 1) != 0);
            double z = gridPoint(motion.z, (corner & 4) != 0);
            if (Sweeps.isFree(world, x, y, z, height)) {
                Motions.place(motion, x, y, z);
                return true;
            }
        }
        return false;
    }

    private static double gridPoint(double metres, boolean farther) {
        double steps = metres * Motion.STEPS_PER_METRE;
        int nearest = Numbers.round(steps);
        int other = nearest < steps ? nearest + 1 : nearest - 1;
        return (farther ? other : nearest) / (double) Motion.STEPS_PER_METRE;
    }
}
