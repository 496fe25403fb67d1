package dev.hindsight.engine.pose;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;

/** Small changes to a {@link Pose}. */
public final class Poses {
    private Poses() {}

    /** Gives a new entity its pose. */
    public static Pose attach(World world, int entity, double x, double y, double z) {
        Pose pose = world.add(entity, Pose.TYPE);
        place(pose, x, y, z);
        pose.epochTick = world.tick();
        return pose;
    }

    /** Rounds at once, so that what reads the pose later in the tick reads what clients will. */
    public static void place(Pose pose, double x, double y, double z) {
        pose.x = round(x);
        pose.y = round(y);
        pose.z = round(z);
    }

    public static double round(double metres) {
        return Numbers.round(metres * Pose.STEPS_PER_METRE) / (double) Pose.STEPS_PER_METRE;
    }

    public static void copy(Pose from, Pose to) {
        to.x = from.x;
        to.y = from.y;
        to.z = from.z;
        to.yaw = from.yaw;
        to.pitch = from.pitch;
        to.crouch = from.crouch;
        to.tangible = from.tangible;
        to.epochTick = from.epochTick;
    }

    /** The one blend that drawing and rewinding share. It holds the earlier pose across a teleport. */
    public static void blend(Pose from, Pose to, double fraction, Pose out) {
        copy(from, out);
        if (from.epochTick == to.epochTick) {
            out.x = Numbers.lerp(from.x, to.x, fraction);
            out.y = Numbers.lerp(from.y, to.y, fraction);
            out.z = Numbers.lerp(from.z, to.z, fraction);
            out.yaw = Angles.wrap(from.yaw + Numbers.round(Angles.wrap(to.yaw - from.yaw) * fraction));
            out.pitch = Numbers.round(Numbers.lerp(from.pitch, to.pitch, fraction));
        }
    }

    /** Whether an entity is in play, to be drawn and hit. */
    public static boolean isTangible(World world, int entity) {
        Pose pose = world.find(entity, Pose.TYPE);
        return pose != null && pose.tangible;
    }

    public static double crouchMetres(Pose pose) {
        return pose.crouch * Pose.METRES_PER_CROUCH_STEP;
    }

    public static double distance(Pose a, Pose b) {
        return Numbers.length(a.x - b.x, a.y - b.y, a.z - b.z);
    }
}
