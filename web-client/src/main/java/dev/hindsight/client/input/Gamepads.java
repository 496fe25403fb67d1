package dev.hindsight.client.input;

import dev.hindsight.client.settings.Action;
import dev.hindsight.engine.math.Numbers;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;

/** Polls the first gamepad with the standard layout. In a menu, its pad moves the focus and its lower button clicks. */
public final class Gamepads {
    /** What a gamepad can do in a menu. */
    public interface Menu {
        void moveFocus(int step);

        void adjust(int step);

        void choose();

        void back();
    }

    /** By button: A, B, X, Y, the bumpers, the triggers, Back and Start. */
    private static final List<Action> BUTTONS = List.of(
            Action.JUMP,
            Action.CROUCH,
            Action.RELOAD,
            Action.HEROES,
            Action.FIRST_ABILITY,
            Action.SECOND_ABILITY,
            Action.SECONDARY,
            Action.PRIMARY,
            Action.SCORES,
            Action.MENU);

    private static final int A = 0;
    private static final int B = 1;
    private static final int START = 9;
    private static final int RIGHT_STICK = 11;
    private static final int PAD_UP = 12;
    private static final int PAD_DOWN = 13;
    private static final int PAD_LEFT = 14;
    private static final int PAD_RIGHT = 15;
    private static final int BUTTON_COUNT = 16;
    private static final double DEAD_ZONE = 0.16;
    private static final double RADIANS_PER_SECOND = 3.6;

    private final Intent intent;
    private final Menu menu;
    private int held;
    private boolean used;

    public Gamepads(Intent intent, Menu menu) {
        this.intent = intent;
        this.menu = menu;
    }

    public boolean isInUse() {
        return used;
    }

    public void poll(double seconds) {
        JSObject pad = firstPad();
        if (pad == null && !used) {
            return;
        }
        for (int button = 0; button < BUTTON_COUNT; button++) {
            boolean down = pad != null && isPressed(pad, button);
            if (down != ((held >> button & 1) != 0)) {
                held ^= 1 << button;
                changed(button, down);
            }
        }
        double lookX = axis(pad, 2);
        double lookY = axis(pad, 3);
        used = pad != null && (used || held != 0 || lookX != 0 || axis(pad, 1) != 0);
        intent.stick(Intent.Device.GAMEPAD, -axis(pad, 1), axis(pad, 0));
        // Squaring leaves room near the centre for fine aim.
        double speed = Numbers.length(lookX, lookY) * RADIANS_PER_SECOND * seconds;
        intent.look(lookX * speed, lookY * speed * 0.7);
    }

    private void changed(int button, boolean down) {
        if (intent.isEnabled() || !down) {
            if (button < BUTTONS.size()) {
                intent.set(Intent.Device.GAMEPAD, BUTTONS.get(button), down);
            } else if (button == RIGHT_STICK || button == PAD_UP) {
                intent.set(Intent.Device.GAMEPAD, button == PAD_UP ? Action.PING : Action.ULTIMATE, down);
            }
            return;
        }
        switch (button) {
            case A -> menu.choose();
            case B, START -> menu.back();
            case PAD_UP, PAD_DOWN -> menu.moveFocus(button == PAD_UP ? -1 : 1);
            case PAD_LEFT, PAD_RIGHT -> menu.adjust(button == PAD_LEFT ? -1 : 1);
            default -> {}
        }
    }

    private static double axis(@Nullable JSObject pad, int index) {
        double value = pad == null ? 0 : rawAxis(pad, index);
        return Math.abs(value) < DEAD_ZONE ? 0 : (value - Math.signum(value) * DEAD_ZONE) / (1 - DEAD_ZONE);
    }

    /** A permissions policy makes the call throw. */
    @JSBody(
            script =
                    "try { return Array.from(navigator.getGamepads()).find(function(pad) { return pad && pad.mapping === 'standard'; }) || null; } catch (failure) { return null; }")
    private static native @Nullable JSObject firstPad();

    @JSBody(
            params = {"pad", "index"},
            script = "return !!pad.buttons[index] && pad.buttons[index].pressed;")
    private static native boolean isPressed(JSObject pad, int index);

    @JSBody(
            params = {"pad", "index"},
            script = "return pad.axes[index] || 0;")
    private static native double rawAxis(JSObject pad, int index);
}
