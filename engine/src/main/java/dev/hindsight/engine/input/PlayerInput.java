package dev.hindsight.engine.input;

import dev.hindsight.engine.ecs.Component;

/**
 * One command frame of one player. A game extends it, and names what it adds in {@code fields}, as a component does.
 *
 * <p>An {@code angle}, a {@code tilt} or a {@code smooth} field is aim: a click keeps the aim that it had, and so does
 * a player who has gone silent. Any other field is movement, which is at rest at 0.
 */
public abstract class PlayerInput implements Component {
    public int tick;

    /** One bit for each button that is down. */
    public int held;

    /** Buttons that went down since the last input, even if they are up again. */
    public int pressed;

    /** What was on the player's screen. It is sent only while an aimed button is in use. */
    public final View view = new View();
}
