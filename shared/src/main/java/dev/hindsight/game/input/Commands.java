package dev.hindsight.game.input;

import dev.hindsight.engine.ecs.World;

/** Hands an entity its input for the next tick. */
public final class Commands {
    private Commands() {}

    public static void give(World world, int entity, Input input) {
        give(world, entity, input, input);
    }

    public static void give(World world, int entity, Input current, Input presses) {
        Command command = world.getOrAdd(entity, Command.TYPE);
        command.current.copyFrom(current);
        command.presses.copyFrom(presses);
    }
}
