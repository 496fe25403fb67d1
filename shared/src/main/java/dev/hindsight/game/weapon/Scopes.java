package dev.hindsight.game.weapon;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;

/** Reads and starts the charge of a {@link Scope}. */
public final class Scopes {
    private Scopes() {}

    /** From 0 to 1; 0 for a hero who is not looking through a scope. */
    public static double charge(World world, int hero) {
        return chargeAt(world, hero, world.tick());
    }

    /** For a drawn world, in which one's own hero is ahead of the world's tick. */
    public static double chargeAt(World world, int hero, double tick) {
        Scope scope = world.find(hero, Scope.TYPE);
        return scope == null
                ? 0
                : Numbers.clamp((tick - scope.startTick) / Math.max(scope.fullTick - scope.startTick, 1), 0, 1);
    }

    public static void restart(World world, int hero, int ability, int chargeTicks) {
        Scope scope = world.add(hero, Scope.TYPE);
        scope.ability = ability;
        scope.startTick = world.tick();
        scope.fullTick = world.tick() + chargeTicks;
    }
}
