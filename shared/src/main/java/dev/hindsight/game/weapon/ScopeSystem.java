package dev.hindsight.game.weapon;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;

/** Drops the charge of a scope that is no longer held. */
public final class ScopeSystem {
    public static final GameSystem SYSTEM = each(Scope.TYPE, Kit.TYPE, ScopeSystem::update);

    private ScopeSystem() {}

    private static void update(World world, int hero, Scope scope, Kit kit) {
        if (!Kits.isHolding(world, kit, scope.ability)) {
            world.remove(hero, Scope.TYPE);
        }
    }
}
