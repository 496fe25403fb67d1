package dev.hindsight.game.movement;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Stages;
import dev.hindsight.level.Zone;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Tests a walker's box, given by its feet and height, against the level and this tick's solids. */
public final class Sweeps {
    private Sweeps() {}

    /** The result is valid until the next call. */
    public static Trace sweep(World world, Motion from, double height, double dx, double dy, double dz) {
        Collision collision = world.single(Collision.TYPE);
        Trace trace = collision.trace;
        double half = height / 2;
        trace.reset();
        collision.struck = Ids.NONE;
        Stages.level(world).geometry().sweep(from.x, from.y + half, from.z, dx, dy, dz, Gait.HALF_WIDTH, half, trace);
        double margin = 1 + Math.abs(dx) + Math.abs(dz);
        for (int index = 0; index < collision.obstacleCount; index++) {
            Obstacle obstacle = collision.obstacles.get(index);
            if (obstacle.isNear(from.x, from.z, margin)) {
                double before = trace.fraction;
                Vector3d at = obstacle.position;
                obstacle.geometry.sweep(
                        from.x - at.x, from.y + half - at.y, from.z - at.z, dx, dy, dz, Gait.HALF_WIDTH, half, trace);
                if (trace.fraction < before) {
                    collision.struck = obstacle.entity;
                }
            }
        }
        return trace;
    }

    /** Sweeps, and moves as far as the sweep got. */
    public static Trace advance(World world, Motion motion, double height, double dx, double dy, double dz) {
        Trace trace = sweep(world, motion, height, dx, dy, dz);
        Motions.place(
                motion, motion.x + dx * trace.fraction, motion.y + dy * trace.fraction, motion.z + dz * trace.fraction);
        return trace;
    }

    public static boolean isFree(World world, double x, double y, double z, double height) {
        Trace scratch = world.single(Collision.TYPE).trace;
        return !Stages.level(world).geometry().overlaps(x, y + height / 2, z, Gait.HALF_WIDTH, height / 2, scratch)
                && solidAt(world, x, y, z, height) == null;
    }

    public static boolean touches(World world, Zone zone, Motion motion, double height) {
        Trace scratch = world.single(Collision.TYPE).trace;
        return zone.touches(motion.x, motion.y + height / 2, motion.z, Gait.HALF_WIDTH, height / 2, scratch);
    }

    /** A ray against the level alone. The result is valid until the next call. */
    public static Trace levelRay(World world, double x, double y, double z, double dx, double dy, double dz) {
        Trace trace = world.single(Collision.TYPE).trace;
        trace.reset();
        Stages.level(world).geometry().ray(x, y, z, dx, dy, dz, trace);
        return trace;
    }

    static @Nullable Obstacle solidAt(World world, double x, double y, double z, double height) {
        Collision collision = world.single(Collision.TYPE);
        double half = height / 2;
        for (int index = 0; index < collision.obstacleCount; index++) {
            Obstacle obstacle = collision.obstacles.get(index);
            Vector3d at = obstacle.position;
            if (obstacle.isNear(x, z, 1)
                    && obstacle.geometry.overlaps(
                            x - at.x, y + half - at.y, z - at.z, Gait.HALF_WIDTH, half, collision.trace)) {
                return obstacle;
            }
        }
        return null;
    }
}
