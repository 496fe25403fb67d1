package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;

/** Carries out an {@link IceBlock}. */
public final class IceBlockSystem {
    public static final GameSystem SYSTEM = Kits.onUse(IceBlock.class, IceBlockSystem::use);

    private IceBlockSystem() {}

    private static void use(World world, int hero, IceBlock block, int ability, Input input) {
        world.get(hero, Status.TYPE).shelteredUntil = world.tick() + block.ticks();
    }
}
