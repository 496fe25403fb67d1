package dev.hindsight.game.hero;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.combat.Fatality;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;

/** Takes down a barrier that has run out of health. */
public final class BarrierBreakSystem {
    public static final GameSystem SYSTEM =
            each(Fatality.TYPE, Barrier.TYPE, Origin.TYPE, Pose.TYPE, BarrierBreakSystem::update);

    private BarrierBreakSystem() {}

    private static void update(World world, int entity, Fatality fatality, Barrier barrier, Origin origin, Pose pose) {
        world.remove(entity, Fatality.TYPE);
        if (Kits.effect(world, origin.ability) instanceof Shield shield) {
            barrier.brokenUntil = world.tick() + shield.brokenTicks();
            pose.tangible = false;
        }
    }
}
