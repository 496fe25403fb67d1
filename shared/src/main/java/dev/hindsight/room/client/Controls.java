package dev.hindsight.room.client;

import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;

/**
 * What a player does between ticks. A frame may hold no tick or several, and a tap may be shorter than one, so presses
 * are counted here until a tick takes them. A click keeps the aim and the view that were on screen.
 */
public final class Controls {
    private static final int MAX_WAITING_PRESSES = 4;

    private final int[] waitingPresses = new int[Buttons.COUNT];
    private int held;
    private int forward;
    private int strafe;
    private int tappedForward;
    private int tappedStrafe;
    private double yaw;
    private double pitch;

    private final View onScreen = new View();
    private final Input click = new Input();
    private boolean clicked;

    /** One of {@link Buttons}. A repeat of the same state does nothing. */
    public void setButton(int button, boolean down) {
        if (down && (held & button) == 0) {
            int index = Integer.numberOfTrailingZeros(button);
            waitingPresses[index] = Math.min(waitingPresses[index] + 1, MAX_WAITING_PRESSES);
            if ((button & Buttons.AIMED) != 0 && !clicked) {
                clicked = true;
                aimInto(click);
            }
        }
        held = down ? held | button : held & ~button;
    }

    /** Each from -1 to 1. Strafe is positive to the right. */
    public void move(double forward, double strafe) {
        this.forward = Numbers.round(Numbers.clamp(forward, -1, 1) * Input.AXIS);
        this.strafe = Numbers.round(Numbers.clamp(strafe, -1, 1) * Input.AXIS);
        if (this.forward != 0 || this.strafe != 0) {
            tappedForward = this.forward;
            tappedStrafe = this.strafe;
        }
    }

    /** Turns left and up, in radians. */
    public void turn(double yawRadians, double pitchRadians) {
        double unitsPerRadian = Angles.TURN / (2 * Math.PI);
        yaw += yawRadians * unitsPerRadian;
        yaw -= Angles.TURN * Math.floor(yaw / Angles.TURN);
        pitch = Numbers.clamp(pitch + pitchRadians * unitsPerRadian, -Input.MAX_PITCH, Input.MAX_PITCH);
    }

    public void aim(int yaw, int pitch) {
        this.yaw = Angles.wrap(yaw);
        this.pitch = Numbers.clamp(pitch, -Input.MAX_PITCH, Input.MAX_PITCH);
    }

    /** For when focus is lost, since the keys' release will never be heard of. */
    public void releaseAll() {
        held = 0;
        move(0, 0);
    }

    /** The aim as an input would carry it, which is also how it is drawn. */
    public int yaw() {
        return Angles.wrap(Numbers.round(yaw / Input.AIM_STEP) * Input.AIM_STEP);
    }

    public int pitch() {
        return Numbers.round(pitch / Input.AIM_STEP) * Input.AIM_STEP;
    }

    public void shown(View view) {
        onScreen.copyFrom(view);
    }

    /** Makes the input for a tick. */
    public void take(int tick, Input input) {
        if (clicked) {
            input.copyFrom(click);
        } else {
            aimInto(input);
        }
        clicked = false;
        input.tick = tick;
        input.held = held;
        input.pressed = 0;
        for (int index = 0; index < Buttons.COUNT; index++) {
            if (waitingPresses[index] > 0) {
                waitingPresses[index]--;
                input.pressed |= 1 << index;
            }
        }
        boolean resting = forward == 0 && strafe == 0;
        input.forward = resting ? tappedForward : forward;
        input.strafe = resting ? tappedStrafe : strafe;
        tappedForward = 0;
        tappedStrafe = 0;
    }

    private void aimInto(Input input) {
        input.yaw = yaw();
        input.pitch = pitch();
        input.view.copyFrom(onScreen);
    }
}
