package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Activation;
import dev.hindsight.game.kit.Kits;

/** Steadies and slows a hero who zooms. */
public final class ZoomSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Zoom.class, ZoomSystem::use);

    private ZoomSystem() {}

    private static void use(World world, int hero, Zoom zoom, int ability, Input input) {
        world.get(hero, Activation.TYPE).spreadScale = zoom.spreadScale();
        world.get(hero, Status.TYPE).burdened = true;
    }
}
