package dev.hindsight.game.movement;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Stages;
import dev.hindsight.level.Level;
import org.joml.Vector3d;

/** Puts each solid where its route has it on this tick, and lists it for collision. */
public final class SolidSystem {
    private static final GameSystem EACH_SOLID = each(Solid.TYPE, Shape.TYPE, Pose.TYPE, SolidSystem::update);
    public static final GameSystem SYSTEM = world -> {
        world.single(Collision.TYPE).obstacleCount = 0;
        EACH_SOLID.run(world);
    };

    private SolidSystem() {}

    private static void update(World world, int entity, Solid solid, Shape shape, Pose pose) {
        pose.tangible = solid.route != Solid.Route.GATE || world.tick() < solid.startTick;
        if (!pose.tangible) {
            return;
        }
        Collision collision = world.single(Collision.TYPE);
        if (collision.obstacleCount == collision.obstacles.size()) {
            collision.obstacles.add(new Obstacle());
        }
        Obstacle obstacle = collision.obstacles.get(collision.obstacleCount++);
        obstacle.entity = entity;
        obstacle.takeShape(shape, pose.yaw, Stages.model(world, shape));

        // The shift comes from the route, not from the stored pose, which on a client may be a snapshot's.
        Level level = Stages.level(world);
        Vector3d before = Routes.positionAt(level, solid, shape, pose, world.tick() - 1, obstacle.shift);
        Vector3d now = Routes.positionAt(level, solid, shape, pose, world.tick(), obstacle.position);
        now.sub(before, obstacle.shift);
        Poses.place(pose, now.x, now.y, now.z);
    }
}
