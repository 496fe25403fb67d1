package dev.hindsight.game.movement;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector3d;

/** One tick of travel: along walls, into corners and up stairs. */
public final class Sliding {
    private static final int MAX_BUMPS = 4;
    /** Leaves a surface very slightly, so that the next sweep does not meet it again. */
    private static final double OVERCLIP = 1.001;

    private Sliding() {}

    /** Slides. If something was in the way, it tries again from a step higher, and keeps whichever got further. */
    public static void slideOrStep(World world, Motion motion, double height, double stepHeight) {
        Collision collision = world.single(Collision.TYPE);
        Motion start = collision.beforeMove;
        Motion flat = collision.withoutStep;
        copy(motion, start);
        if (!slide(world, motion, height)) {
            return;
        }
        copy(motion, flat);
        copy(start, motion);
        motion.vy = 0;
        double raised = stepHeight * Sweeps.advance(world, motion, height, 0, stepHeight, 0).fraction;
        slide(world, motion, height);
        Trace down = Sweeps.advance(world, motion, height, 0, -raised, 0);
        boolean landed = down.fraction < 1 && down.normal.y >= Gait.WALKABLE;
        double gain = Numbers.length(motion.x - start.x, motion.z - start.z)
                - Numbers.length(flat.x - start.x, flat.z - start.z);
        if (landed && gain > 1e-6) {
            motion.vy = Numbers.max(start.vy, 0);
        } else {
            copy(flat, motion);
        }
    }

    /** Returns whether anything was hit. */
    private static boolean slide(World world, Motion motion, double height) {
        Collision collision = world.single(Collision.TYPE);
        Vector3d velocity = collision.velocity.set(motion.vx, motion.vy, motion.vz);
        double seconds = Ticks.SECONDS;
        int bumps = 0;
        for (; bumps < MAX_BUMPS && velocity.lengthSquared() > 0; bumps++) {
            Trace trace = Sweeps.advance(
                    world, motion, height, velocity.x * seconds, velocity.y * seconds, velocity.z * seconds);
            if (trace.fraction == 1) {
                break;
            }
            seconds *= 1 - trace.fraction;
            deflect(collision, trace.normal, motion.grounded, bumps > 0);
            if (velocity.x * motion.vx + velocity.y * motion.vy + velocity.z * motion.vz <= 0) {
                velocity.zero();
            }
        }
        if (bumps > 0) {
            motion.vx = velocity.x;
            motion.vz = velocity.z;
            // A surface never launches: it can only take away from a fall, or from a rise.
            motion.vy = Numbers.min(velocity.y, Numbers.max(motion.vy, 0));
        }
        return bumps > 0;
    }

    private static void deflect(Collision collision, Vector3d normal, boolean grounded, boolean hasLastPlane) {
        Vector3d velocity = collision.velocity;
        if (grounded && normal.y < Gait.WALKABLE && Numbers.length(normal.x, normal.z) > 0.01) {
            // To someone on foot, a slope too steep to stand on is a wall.
            normal.set(normal.x, 0, normal.z).normalize();
        }
        velocity.fma(-velocity.dot(normal) * OVERCLIP, normal);
        if (hasLastPlane && velocity.dot(collision.lastPlane) < 0) {
            Vector3d crease = normal.cross(collision.lastPlane, collision.crease);
            double lengthSquared = crease.lengthSquared();
            velocity.set(crease.mul(lengthSquared < 1e-9 ? 0 : velocity.dot(crease) / lengthSquared));
        }
        collision.lastPlane.set(normal);
    }

    private static void copy(Motion from, Motion to) {
        Motions.place(to, from.x, from.y, from.z);
        to.vx = from.vx;
        to.vy = from.vy;
        to.vz = from.vz;
    }
}
