package dev.hindsight.game.input;

import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.input.PlayerCommand;

/** A hero's input for this tick. */
public final class Command extends PlayerCommand<Input> {
    public static final ComponentType<Command> TYPE = ComponentType.of("Command", Command::new);

    public Command() {
        super(Input::new);
    }
}
