package dev.hindsight.game.movement;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;

/** Small changes to a {@link Motion}. */
public final class Motions {
    private Motions() {}

    public static void place(Motion motion, double x, double y, double z) {
        motion.x = x;
        motion.y = y;
        motion.z = z;
    }

    /** Moves at once, in a way that nobody blends across. */
    public static void teleport(World world, Motion motion, Pose pose, double x, double y, double z) {
        place(motion, x, y, z);
        Poses.place(pose, x, y, z);
        pose.epochTick = world.tick();
        leaveGround(motion);
    }

    public static void launch(Motion motion, double vx, double vy, double vz) {
        motion.vx = vx;
        motion.vy = vy;
        motion.vz = vz;
        if (vy > 0) {
            leaveGround(motion);
        }
    }

    public static void push(Motion motion, double vx, double vy, double vz) {
        launch(motion, motion.vx + vx, motion.vy + vy, motion.vz + vz);
    }

    static void leaveGround(Motion motion) {
        motion.grounded = false;
        motion.carrier = Ids.NONE;
    }
}
