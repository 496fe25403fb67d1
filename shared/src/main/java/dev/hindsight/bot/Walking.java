package dev.hindsight.bot;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.input.Input;

/** Turns a direction in the world into movement keys. */
public final class Walking {
    private Walking() {}

    /** The direction has length 1, or 0 to stand. Set the input's yaw first. */
    public static void toward(Input input, double dx, double dz) {
        double sin = Angles.sin(input.yaw);
        double cos = Angles.cos(input.yaw);
        input.forward = Numbers.round((-dx * sin - dz * cos) * Input.AXIS);
        input.strafe = Numbers.round((dx * cos - dz * sin) * Input.AXIS);
    }
}
