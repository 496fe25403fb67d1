package dev.hindsight.game.input;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** What drives an entity on this tick. It is given from outside before each tick, so it is no part of a frame. */
public final class Command implements Component {
    public static final ComponentType<Command> TYPE = ComponentType.of("Command", Command::new);

    /** Gives the movement, the aim and the held buttons. */
    public final Input current = new Input();
    /** Gives the presses, with their own aim and view. It is an older input when a press came late. */
    public final Input presses = new Input();
}
