package dev.hindsight.game.input;

import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.input.PlayerInput;
import dev.hindsight.engine.math.Angles;

/** What a player asks of their hero on one tick. */
public final class Input extends PlayerInput {
    /** Full deflection of a movement axis. */
    public static final int AXIS = 7;

    /** Aim counts in steps of this many angle units: 0.011 degrees, finer than a mouse. */
    public static final int AIM_STEP = 2;

    public static final int MAX_PITCH = Angles.QUARTER - 128;

    public int forward;

    /** Positive is to the right. */
    public int strafe;

    public int yaw;
    public int pitch;

    @Override
    public void fields(Fields f) {
        forward = f.whole("forward", forward, -AXIS, AXIS);
        strafe = f.whole("strafe", strafe, -AXIS, AXIS);
        yaw = f.angle("yaw", yaw, 15);
        pitch = f.tilt("pitch", pitch, AIM_STEP, MAX_PITCH);
    }
}
