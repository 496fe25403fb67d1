package dev.hindsight.game.movement;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import org.joml.Vector3d;

/** Moves riders with their solids, and frees whoever a solid has moved into. A solid never stops for a hero. */
public final class CarrySystem {
    public static final GameSystem SYSTEM = each(Motion.TYPE, Pose.TYPE, CarrySystem::update);

    private static final double FIRST_SEARCH_METRES = 1.0 / 64;
    private static final double LAST_SEARCH_METRES = 4;

    private CarrySystem() {}

    private static void update(World world, int entity, Motion motion, Pose pose) {
        if (!pose.tangible) {
            return;
        }
        double height = Gait.height(pose);
        ride(world, motion, height);
        motion.crushed = false;
        if (!Sweeps.isFree(world, motion.x, motion.y, motion.z, height)) {
            Obstacle pusher = Sweeps.solidAt(world, motion.x, motion.y, motion.z, height);
            boolean pushed = pusher != null
                    && shiftIfFree(world, motion, height, pusher.shift.x, pusher.shift.y, pusher.shift.z);
            motion.crushed = !pushed && !moveToNearestFreeSpot(world, motion, height);
        }
    }

    private static void ride(World world, Motion motion, double height) {
        Collision collision = world.single(Collision.TYPE);
        for (int index = 0; index < collision.obstacleCount; index++) {
            Obstacle obstacle = collision.obstacles.get(index);
            Vector3d shift = obstacle.shift;
            if (obstacle.entity == motion.carrier && !shiftIfFree(world, motion, height, shift.x, shift.y, shift.z)) {
                shiftIfFree(world, motion, height, 0, shift.y, 0);
            }
        }
    }

    private static boolean moveToNearestFreeSpot(World world, Motion motion, double height) {
        for (double metres = FIRST_SEARCH_METRES; metres <= LAST_SEARCH_METRES; metres *= 1.25) {
            // Straight directions come before diagonal ones, and up before down.
            for (int axes = 1; axes <= 3; axes++) {
                for (int direction = 0; direction < 27; direction++) {
                    int x = direction % 3 - 1;
                    int z = direction / 3 % 3 - 1;
                    int y = 1 - direction / 9;
                    if (x * x + y * y + z * z == axes
                            && shiftIfFree(world, motion, height, x * metres, y * metres, z * metres)) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private static boolean shiftIfFree(World world, Motion motion, double height, double dx, double dy, double dz) {
        boolean free = Sweeps.isFree(world, motion.x + dx, motion.y + dy, motion.z + dz, height)
                // A free spot behind a wall is no way out.
                && Sweeps.levelRay(world, motion.x, motion.y + height / 2, motion.z, dx, dy, dz).fraction == 1;
        if (free) {
            Motions.place(motion, motion.x + dx, motion.y + dy, motion.z + dz);
        }
        return free;
    }
}
