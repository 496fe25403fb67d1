package dev.hindsight.wire;

import dev.hindsight.ecs.Field;
import dev.hindsight.ecs.Frame;
import dev.hindsight.ecs.Schema;

/** How the fields of one component are written and read. One function does both, so they cannot drift apart. */
final class FieldCodes {
    /** Up to this span, a field's new value is shorter than its change. */
    private static final int SMALL_SPAN = 15;

    private FieldCodes() {}

    static boolean movesAsExpected(Layout layout, int component, Baseline baseline, int[] data, int at) {
        Field[] fields = layout.schema.fields(component);
        for (int rest = layout.moving[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            if (data[at + index] != baseline.expected(index, fields[index])) {
                return false;
            }
        }
        return true;
    }

    static void fillExpected(Layout layout, int component, Baseline baseline, int[] data, int at) {
        Field[] fields = layout.schema.fields(component);
        for (int rest = layout.moving[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            data[at + index] = baseline.expected(index, fields[index]);
        }
        for (int rest = layout.steady[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            data[at + index] = baseline.held(index);
        }
    }

    /** A component that the reader holds. A reader has filled in the expected values first. */
    static void changes(Bits bits, Layout layout, int component, Baseline baseline, Frame frame, int at) {
        Field[] fields = layout.schema.fields(component);
        int[] data = frame.data();
        movement(bits, layout, component, baseline, data, at);
        boolean onlySteady = layout.moving[component] == 0;
        if (onlySteady || bits.flag(!isSteady(layout, component, baseline, data, at))) {
            for (int rest = layout.steady[component]; rest != 0; rest &= rest - 1) {
                int index = Integer.numberOfTrailingZeros(rest);
                if (bits.flag(data[at + index] != baseline.held(index))) {
                    data[at + index] =
                            change(bits, fields[index], data[at + index], baseline.held(index), frame.tick());
                }
            }
        }
    }

    /** The moving fields alone. */
    static void movement(Bits bits, Layout layout, int component, Baseline baseline, int[] data, int at) {
        Field[] fields = layout.schema.fields(component);
        for (int rest = layout.moving[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            data[at + index] = residual(bits, fields[index], data[at + index], baseline.expected(index, fields[index]));
        }
    }

    /** A component that is new to the reader, who has filled in its defaults first. */
    static void whole(Bits bits, Layout layout, int component, Frame frame, int at) {
        whole(bits, layout.schema, component, layout.moving[component], frame, at);
        whole(bits, layout.schema, component, layout.steady[component], frame, at);
    }

    private static void whole(Bits bits, Schema schema, int component, int fields, Frame frame, int at) {
        int[] data = frame.data();
        for (int rest = fields; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            Field field = schema.fields(component)[index];
            int usual = schema.defaults(component)[index];
            if (bits.flag(data[at + index] != usual)) {
                data[at + index] = fresh(bits, field, data[at + index], usual, frame.tick());
            }
        }
    }

    static boolean isSteady(Layout layout, int component, Baseline baseline, int[] data, int at) {
        for (int rest = layout.steady[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            if (data[at + index] != baseline.held(index)) {
                return false;
            }
        }
        return true;
    }

    private static int residual(Bits bits, Field field, int value, int expected) {
        if (field.kind == Field.Kind.ANGLE) {
            return Baseline.wrap(expected + bits.signed(Baseline.wrap(value - expected, field), 0), field);
        }
        return Bits.checked(expected + bits.signed(value - expected, 0), field.min, field.max);
    }

    private static int change(Bits bits, Field field, int value, int held, int tick) {
        if (field.kind == Field.Kind.TICK || field.max - field.min <= SMALL_SPAN) {
            return fresh(bits, field, value, held, tick);
        }
        return Bits.checked(held + bits.signed(value - held, 2), field.min, field.max);
    }

    /** A value that is known to differ from {@code other}. */
    private static int fresh(Bits bits, Field field, int value, int other, int tick) {
        if (field.kind == Field.Kind.TICK) {
            return Bits.checked(tick + bits.signed(value - tick, 0), field.min, field.max);
        }
        return field.max - field.min == 1 ? field.min + field.max - other : bits.ranged(value, field.min, field.max);
    }

    /** A set of components, as the gaps between its members. */
    static int mask(Bits bits, Layout layout, int mask) {
        int result = 0;
        int rest = mask;
        int next = 0;
        for (int left = bits.count(Integer.bitCount(mask), 0, layout.schema.size()); left > 0; left--) {
            next += bits.count(Integer.numberOfTrailingZeros(rest) - next, 1, layout.schema.size() - 1 - next);
            result |= 1 << next++;
            rest &= rest - 1;
        }
        if ((result & ~layout.components) != 0) {
            throw new MalformedException("an entity has a component that is never sent");
        }
        return result;
    }
}
