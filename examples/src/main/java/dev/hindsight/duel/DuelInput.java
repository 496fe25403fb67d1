package dev.hindsight.duel;

import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.input.PlayerInput;
import dev.hindsight.engine.math.Angles;

/** What a player asks for on one tick. */
public final class DuelInput extends PlayerInput {
    public static final int FIRE = 1;
    public static final int DASH = 1 << 1;
    public static final int BUTTONS = 2;

    /** Each is -1, 0 or 1. */
    public int right;

    public int down;

    /** The direction of the pointer, in the units of {@link Angles}. */
    public int aim;

    @Override
    public void fields(Fields f) {
        right = f.whole("right", right, -1, 1);
        down = f.whole("down", down, -1, 1);
        aim = f.angle("aim", aim, 12);
    }
}
