package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.input.InputType;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.input.View;
import org.jspecify.annotations.Nullable;

/**
 * The inputs of a run of ticks, oldest first, each coded against the one before it.
 *
 * <pre>
 *   the newest snapshot held, the recent ones that are not, the newest input's tick, the count
 *   for each input: buttons and movement if they changed; the change of aim; and the view, if it may fire
 * </pre>
 */
public final class InputBatch {
    public static final int MAX_INPUTS = 64;

    /** How far back {@link #missing} goes. */
    public static final int ACKED_TICKS = 8;

    private static final int TICK_BITS = 12;
    private static final int MAX_VIEW_AGE = 255;

    public int ackTick;

    /** Bit n is set if the snapshot of n + 1 ticks before {@link #ackTick} is not held. */
    public int missing;

    public int newestTick;
    public int count;
    private final PackedInput[] inputs = new PackedInput[MAX_INPUTS];

    private final InputType type;

    public InputBatch(InputType type) {
        this.type = type;
        for (int index = 0; index < MAX_INPUTS; index++) {
            inputs[index] = new PackedInput(type);
        }
    }

    public PackedInput input(int index) {
        return inputs[index];
    }

    /** {@code nearTick} is the server's tick. */
    public void code(Bits bits, int nearTick) {
        newestTick = bits.shortTick(newestTick, TICK_BITS, nearTick);
        ackTick = newestTick - bits.signed(newestTick - ackTick, 4);
        missing = codeMissing(bits);
        count = 1 + bits.count(count - 1, 2, MAX_INPUTS - 1);
        for (int index = 0; index < count; index++) {
            PackedInput input = inputs[index];
            PackedInput before = index == 0 ? null : inputs[index - 1];
            input.tick = newestTick - (count - 1 - index);
            codeButtons(bits, input, before);
            codeMovement(bits, input, before);
            codeAim(bits, input, before);
            if (input.namesView()) {
                codeView(bits, input.tick, input.view, before != null && before.namesView() ? before.view : null);
            }
        }
    }

    /** Few are, so each is coded by its gap from the last. */
    private int codeMissing(Bits bits) {
        int coded = 0;
        int next = 0;
        for (int rest = missing; bits.flag(rest != 0); rest &= rest - 1) {
            next += bits.count(Integer.numberOfTrailingZeros(rest) - next, 2, ACKED_TICKS - 1 - next);
            coded |= 1 << next++;
        }
        return coded;
    }

    private void codeButtons(Bits bits, PackedInput input, @Nullable PackedInput before) {
        if (before != null && !bits.flag(input.held != before.held || input.pressed != 0)) {
            input.held = before.held;
            input.pressed = 0;
        } else {
            input.held = bits.bits(input.held, type.buttons);
            input.pressed = bits.flag(input.pressed != 0) ? bits.bits(input.pressed, type.buttons) : 0;
        }
    }

    private void codeMovement(Bits bits, PackedInput input, @Nullable PackedInput before) {
        boolean repeated = before != null && !bits.flag(differs(input, before, false));
        for (int index = 0; index < type.size(); index++) {
            if (!type.isAim(index)) {
                input.values[index] = before != null && repeated ? before.values[index] : whole(bits, input, index);
            }
        }
    }

    private void codeAim(Bits bits, PackedInput input, @Nullable PackedInput before) {
        boolean changed = before == null || bits.flag(differs(input, before, true));
        for (int index = 0; index < type.size(); index++) {
            if (!type.isAim(index)) {
                continue;
            }
            if (before == null) {
                input.values[index] = whole(bits, input, index);
            } else {
                input.values[index] = changed
                        ? change(bits, type.field(index), input.values[index], before.values[index])
                        : before.values[index];
            }
        }
    }

    private boolean differs(PackedInput input, PackedInput before, boolean inAim) {
        for (int index = 0; index < type.size(); index++) {
            if (type.isAim(index) == inAim && input.values[index] != before.values[index]) {
                return true;
            }
        }
        return false;
    }

    private int whole(Bits bits, PackedInput input, int index) {
        return bits.ranged(input.values[index], type.field(index).min, type.field(index).max);
    }

    /** People turn further than they tilt, so the two have codes of different orders. */
    private static int change(Bits bits, Field field, int value, int before) {
        return field.kind == Field.Kind.ANGLE
                ? Baseline.wrap(before + bits.signed(Baseline.wrap(value - before, field), 5), field)
                : Bits.checked(before + bits.signed(value - before, 3), field.min, field.max);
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
