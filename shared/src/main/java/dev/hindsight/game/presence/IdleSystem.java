package dev.hindsight.game.presence;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;

/**
 * Warns, then gives up on, whoever has done nothing for too long. It never asks who is a player, a spectator or a bot.
 */
public final class IdleSystem {
    public static final GameSystem SYSTEM = each(Connection.TYPE, IdleSystem::update);

    private IdleSystem() {}

    private static void update(World world, int entity, Connection connection) {
        IdlePolicy policy = world.single(IdlePolicy.TYPE);
        int idleTicks = world.tick() - connection.lastActiveTick;
        connection.warned = policy.removeTicks > 0 && policy.warnTicks > 0 && idleTicks >= policy.warnTicks;
        connection.expired = policy.removeTicks > 0 && idleTicks >= policy.removeTicks;
    }
}
