package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.ComponentSet;
import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.pose.Pose;

/**
 * How the fields of one row are written and read, a component at a time. One function does both, so they cannot drift
 * apart.
 */
final class FieldCodes {
    /** Up to this span, a field's new value is shorter than its change. */
    private static final int SMALL_SPAN = 15;

    private static final int WIDE_SPAN = 1 << 15;

    private final Layout layout;
    private final Baseline baseline;

    /** By component: what the reader expects of the row in hand. */
    private final int[][] expected;

    /** By component: where its fields are in the row in hand. */
    private final int[] offsets;

    private int[] data = new int[0];
    private Frame frame;
    private int row;
    private int baseRow;
    private int tick;

    FieldCodes(Layout layout, Baseline baseline) {
        this.layout = layout;
        this.baseline = baseline;
        expected = new int[layout.schema.size()][Schema.MAX_FIELDS];
        offsets = new int[layout.schema.size()];
        frame = baseline.base();
    }

    void selectRow(Frame frame, int row, int baseRow, int snapshotTick) {
        data = frame.data();
        this.frame = frame;
        this.row = row;
        this.baseRow = baseRow;
        tick = snapshotTick;
    }

    /** Call it for each component before any of its fields is compared or coded. */
    void expect(int component) {
        offsets[component] = frame.offsetOf(row, component);
        baseline.expect(layout, baseRow, component, expected[component]);
    }

    /** A reader starts from this. */
    void fillExpected(int component) {
        expect(component);
        System.arraycopy(expected[component], 0, data, offsets[component], layout.schema.fields(component).length);
    }

    /** The fields that are sent and are not as expected. */
    int surprises(int component) {
        int at = offsets[component];
        int fields = 0;
        for (int rest = layout.moving[component] | layout.steady[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            fields |= data[at + index] == expected[component][index] ? 0 : rest & -rest;
        }
        return fields;
    }

    /** A component that the reader holds. Only a writer knows its surprises. */
    void changes(Bits bits, int component, int surprises) {
        movement(bits, component);
        boolean onlySteady = layout.moving[component] == 0;
        if (onlySteady || bits.flag((surprises & layout.steady[component]) != 0)) {
            Field[] fields = layout.schema.fields(component);
            int at = offsets[component];
            for (int rest = layout.steady[component]; rest != 0; rest &= rest - 1) {
                int index = Integer.numberOfTrailingZeros(rest);
                if (bits.flag((surprises & (1 << index)) != 0)) {
                    data[at + index] = change(bits, fields[index], data[at + index], expected[component][index], tick);
                }
            }
        }
    }

    /** The moving fields alone. */
    void movement(Bits bits, int component) {
        Field[] fields = layout.schema.fields(component);
        int at = offsets[component];
        for (int rest = layout.moving[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            data[at + index] = residual(bits, fields[index], data[at + index], expected[component][index]);
        }
    }

    /** A component that is new to the reader. */
    void whole(Bits bits, int component) {
        whole(bits, component, layout.moving[component]);
        whole(bits, component, layout.steady[component]);
    }

    private void whole(Bits bits, int component, int subset) {
        Field[] fields = layout.schema.fields(component);
        int at = offsets[component];
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            int usual = expected[component][index];
            if (bits.flag(data[at + index] != usual)) {
                data[at + index] = fresh(bits, fields[index], data[at + index], usual, tick);
            }
        }
    }

    private int residual(Bits bits, Field field, int value, int expected) {
        if (field.kind == Field.Kind.ANGLE) {
            return Baseline.wrap(expected + error(bits, Baseline.wrap(value - expected, field), 1), field);
        }
        return Bits.checked(
                expected + error(bits, value - expected, field.scale > Pose.STEPS_PER_METRE ? 2 : 0),
                field.min,
                field.max);
    }

    /** The older the base, the further off a guess is, unless the field stood still. */
    private int error(Bits bits, int error, int bias) {
        if (baseline.age() <= 1) {
            return bits.signed(error, 0);
        }
        if (!bits.flag(error != 0)) {
            return 0;
        }
        int order = Math.max(32 - Integer.numberOfLeadingZeros(baseline.age()) + bias, 0);
        int coded = bits.signed(error > 0 ? error - 1 : error, order);
        return coded >= 0 ? coded + 1 : coded;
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
        if (field.min == -field.max && field.max >= WIDE_SPAN) {
            // A position may be anywhere in a huge range, and is nearly always near its middle.
            return Bits.checked(bits.signed(value, 27 - Integer.numberOfLeadingZeros(field.max)), field.min, field.max);
        }
        return field.max - field.min == 1 ? field.min + field.max - other : bits.ranged(value, field.min, field.max);
    }

    /** A set of components, as the gaps between its members. A reader's set starts empty. */
    static void components(Bits bits, Layout layout, ComponentSet set) {
        int last = -1;
        for (int left = bits.count(set.size(), 0, layout.schema.size()); left > 0; left--) {
            last += 1 + bits.count(set.next(last) - last - 1, 1, layout.schema.size() - 2 - last);
            if (!layout.components.has(last)) {
                throw new MalformedException("an entity has a component that is never sent");
            }
            set.add(last);
        }
    }
}
