package dev.hindsight.game.body;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;

/** Destroys what has had its time. */
public final class LifetimeSystem {
    public static final GameSystem SYSTEM = each(Lifetime.TYPE, LifetimeSystem::update);

    private LifetimeSystem() {}

    private static void update(World world, int entity, Lifetime lifetime) {
        if (world.tick() >= lifetime.endTick) {
            world.destroy(entity);
        }
    }
}
