package dev.hindsight.engine.wire;

import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Input;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of a run of ticks, oldest first, each coded against the one before it.
 *
 * <pre>
 *   the newest snapshot held, the newest input's tick, the count
 *   for each input: buttons and axes if they changed; presses; the change of aim; and the view, if it may fire
 * </pre>
 */
public final class InputBatch {
    public static final int MAX_INPUTS = 64;

    private static final int TICK_BITS = 12;
    private static final int MAX_VIEW_AGE = 255;

    public int ackTick;
    public int newestTick;
    public int count;
    private final Input[] inputs = new Input[MAX_INPUTS];

    public InputBatch() {
        for (int index = 0; index < MAX_INPUTS; index++) {
            inputs[index] = new Input();
        }
    }

    public Input input(int index) {
        return inputs[index];
    }

    /** {@code nearTick} is the server's tick. */
    public void code(Bits bits, int nearTick) {
        newestTick = bits.shortTick(newestTick, TICK_BITS, nearTick);
        ackTick = newestTick - bits.signed(newestTick - ackTick, 4);
        count = 1 + bits.count(count - 1, 2, MAX_INPUTS - 1);
        for (int index = 0; index < count; index++) {
            Input input = inputs[index];
            Input before = index == 0 ? null : inputs[index - 1];
            input.tick = newestTick - (count - 1 - index);
            codeButtons(bits, input, before);
            codeAim(bits, input, before);
            if (input.namesView()) {
                codeView(bits, input.tick, input.view, before != null && before.namesView() ? before.view : null);
            }
        }
    }

    private static void codeButtons(Bits bits, Input input, @Nullable Input before) {
        if (before != null && !bits.flag(input.held != before.held || input.pressed != 0)) {
            input.held = before.held;
            input.pressed = 0;
        } else {
            input.held = bits.bits(input.held, Buttons.COUNT);
            input.pressed = bits.flag(input.pressed != 0) ? bits.bits(input.pressed, Buttons.COUNT) : 0;
        }
        if (before != null && !bits.flag(input.forward != before.forward || input.strafe != before.strafe)) {
            input.forward = before.forward;
            input.strafe = before.strafe;
        } else {
            input.forward = bits.ranged(input.forward, -Input.AXIS, Input.AXIS);
            input.strafe = bits.ranged(input.strafe, -Input.AXIS, Input.AXIS);
        }
    }

    private static void codeAim(Bits bits, Input input, @Nullable Input before) {
        int step = Input.AIM_STEP;
        if (before == null) {
            input.yaw = step * bits.ranged(input.yaw / step, -Angles.HALF / step, Angles.HALF / step - 1);
            input.pitch = step * bits.ranged(input.pitch / step, -Input.MAX_PITCH / step, Input.MAX_PITCH / step);
        } else if (bits.flag(input.yaw != before.yaw || input.pitch != before.pitch)) {
            input.yaw = Angles.wrap(before.yaw + step * bits.signed(Angles.wrap(input.yaw - before.yaw) / step, 5));
            int pitch = before.pitch + step * bits.signed((input.pitch - before.pitch) / step, 3);
            input.pitch = Bits.checked(pitch, -Input.MAX_PITCH, Input.MAX_PITCH);
        } else {
            input.yaw = before.yaw;
            input.pitch = before.pitch;
        }
    }

    private static void codeView(Bits bits, int tick, View view, @Nullable View before) {
        view.eyeTick = tick - 1 - bits.count(tick - 1 - view.eyeTick, 1, View.MAX_EYE_LAG - 1);
        view.eyeFraction = bits.ranged(view.eyeFraction, 0, view.eyeTick == tick - 1 ? 0 : View.STEPS - 1);
        view.beyondCap = bits.flag(view.beyondCap);
        if (view.beyondCap) {
            return;
        }
        if (before != null && !before.beyondCap) {
            view.fromTick = before.fromTick + 1 + bits.signed(view.fromTick - before.fromTick - 1, 0);
        } else {
            view.fromTick = tick - bits.count(tick - view.fromTick, 3, MAX_VIEW_AGE);
        }
        Bits.checked(tick - view.fromTick, 1, MAX_VIEW_AGE);
        view.fraction = bits.ranged(view.fraction, 0, View.STEPS - 1);
        view.toTick = view.fromTick
                + (view.fraction == 0 ? 0 : 1 + bits.count(view.toTick - view.fromTick - 1, 0, View.MAX_SPAN - 1));
    }
}
