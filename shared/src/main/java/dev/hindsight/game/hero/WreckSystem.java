package dev.hindsight.game.hero;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.game.body.Lifetime;
import dev.hindsight.game.combat.Fatality;

/** Removes a summon or a wall that has been shot to pieces. */
public final class WreckSystem {
    public static final GameSystem SYSTEM =
            each(Fatality.TYPE, Lifetime.TYPE, (world, entity, fatality, lifetime) -> world.destroy(entity));

    private WreckSystem() {}
}
