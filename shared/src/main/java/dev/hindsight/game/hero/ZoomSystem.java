package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Activation;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.weapon.Scope;
import dev.hindsight.game.weapon.Scopes;

/** Steadies and slows a hero who zooms, and charges their next shot. */
public final class ZoomSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Zoom.class, ZoomSystem::use);

    private ZoomSystem() {}

    private static void use(World world, int hero, Zoom zoom, int ability, Input input) {
        Activation activation = world.get(hero, Activation.TYPE);
        activation.spreadScale = zoom.spreadScale();
        world.get(hero, Status.TYPE).burdened = true;
        if (zoom.charges()) {
            activation.damagePercent = 100 + Numbers.round((zoom.chargedPercent() - 100) * Scopes.charge(world, hero));
            boolean firing = (activation.slots & 1) != 0;
            if (firing || !world.has(hero, Scope.TYPE)) {
                Scopes.restart(world, hero, ability, zoom.chargeTicks());
            }
        }
    }
}
