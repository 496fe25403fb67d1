package dev.hindsight.engine.input;

import dev.hindsight.engine.ecs.Component;
import java.util.function.Supplier;

/** What drives an entity on this tick. It is given from outside before each tick, so it is no part of a frame. */
public class PlayerCommand<I extends PlayerInput> implements Component {
    /** Gives the movement, the aim and the held buttons. */
    public final I current;

    /** Gives the presses, with their own aim and view. It is an older input when a press came late. */
    public final I presses;

    public PlayerCommand(Supplier<I> input) {
        current = input.get();
        presses = input.get();
    }
}
