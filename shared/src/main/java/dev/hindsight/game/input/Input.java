package dev.hindsight.game.input;

import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;

/** One command frame of one player. */
public final class Input {
    /** Full deflection of a movement axis. */
    public static final int AXIS = 7;
    /** Aim counts in steps of this many angle units: 0.011 degrees, finer than a mouse. */
    public static final int AIM_STEP = 2;

    public static final int MAX_PITCH = Angles.QUARTER - 128;

    public int tick;
    public int held;
    /** Buttons that went down since the last input, even if they are up again. */
    public int pressed;

    public int forward;
    /** Positive is to the right. */
    public int strafe;

    public int yaw;
    public int pitch;
    public final View view = new View();

    public void copyFrom(Input other) {
        tick = other.tick;
        held = other.held;
        pressed = other.pressed;
        forward = other.forward;
        strafe = other.strafe;
        yaw = other.yaw;
        pitch = other.pitch;
        view.copyFrom(other.view);
    }

    /** Lets go of everything, and keeps the aim. */
    public void release() {
        held = 0;
        pressed = 0;
        forward = 0;
        strafe = 0;
    }

    public boolean namesView() {
        return ((held | pressed) & Buttons.AIMED) != 0;
    }
}
