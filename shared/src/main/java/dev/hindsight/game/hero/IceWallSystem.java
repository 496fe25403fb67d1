package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.area.Placing;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.rewind.Scratch;
import dev.hindsight.game.rewind.Traces;
import org.joml.Vector3d;

/** Places an {@link IceWall}. As a solid, it needs no code of its own to block, to lift or to be rewound. */
public final class IceWallSystem {
    public static final GameSystem SYSTEM = Kits.onUse(IceWall.class, IceWallSystem::use);

    private IceWallSystem() {}

    private static void use(World world, int hero, IceWall wall, int ability, Input input) {
        try (Scratch scratch = Scratch.borrow(world)) {
            Traces.againstLevel(world, Placing.aim(world, hero, input, wall.rangeMetres(), scratch.ray));
            Vector3d at = Placing.floorAtEnd(world, scratch.ray);
            raise(world, hero + Spawned.WALL, wall, ability, at.x, at.y, at.z).yaw = input.yaw;
        }
    }

    private static Pose raise(World world, int entity, IceWall wall, int ability, double x, double floor, double z) {
        Pose pose =
                Spawned.create(world, entity, ability, x, floor - wall.size().height(), z);
        Spawned.expireAfter(world, entity, wall.lifeTicks());
        wall.size().attach(world, entity);
        HealthChanges.attach(world, entity, wall.health());
        Solid solid = world.add(entity, Solid.TYPE);
        solid.route = Solid.Route.RISING;
        solid.startTick = world.tick();
        solid.start = floor;
        solid.speed = IceWall.RISE_SPEED;
        return pose;
    }
}
