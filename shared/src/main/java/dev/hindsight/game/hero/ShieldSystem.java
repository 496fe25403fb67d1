package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;

/** Makes a hero's barrier on first use, and slows the hero who holds it. */
public final class ShieldSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Shield.class, ShieldSystem::use);

    private static final int MEND_POINTS_PER_SECOND = 100;

    private ShieldSystem() {}

    private static void use(World world, int hero, Shield shield, int ability, Input input) {
        int entity = hero + Spawned.BARRIER;
        Barrier barrier = world.find(entity, Barrier.TYPE);
        if (barrier == null || (barrier.brokenUntil != 0 && world.tick() >= barrier.brokenUntil)) {
            barrier = world.add(entity, Barrier.TYPE);
            Spawned.create(world, entity, ability, 0, 0, 0);
            Spawned.joinOwnersSide(world, entity);
            shield.size().attach(world, entity);
            HealthChanges.attach(world, entity, shield.health()).regenerationPerSecond = MEND_POINTS_PER_SECOND;
        }
        world.get(hero, Status.TYPE).burdened |= barrier.brokenUntil == 0;
    }
}
