package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.math.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * What the reader of a delta already holds: a base frame, and perhaps the one before it. With both, a moving field is
 * expected to carry on along the line through them, and only the residual is sent.
 */
public final class Baseline {
    private final Frame empty;
    private Frame base;
    private Frame older;

    public Baseline(Schema schema) {
        empty = new Frame(schema);
        base = empty;
        older = empty;
    }

    /** {@code older} counts only if the three frames are of three ticks in a row. */
    public void set(@Nullable Frame base, @Nullable Frame older) {
        this.base = base == null ? empty : base;
        this.older = older == null ? empty : older;
    }

    Frame base() {
        return base;
    }

    /** Whether a row is known to be as in both frames, and so to be just as expected. */
    boolean isAtRest(Frame frame, int row) {
        return frame.changesSince(row, older == empty ? base : older) == 0;
    }

    /** Writes what the reader expects of a row with these components. One that the base lacks has its defaults. */
    void expect(Layout layout, int baseRow, int mask, int[] into) {
        Schema schema = layout.schema;
        int heldMask = base.mask(baseRow);
        if (heldMask == mask) {
            System.arraycopy(base.data(), base.fieldsStart(baseRow), into, 0, schema.width(mask));
        } else {
            copyHeld(schema, baseRow, mask, into);
        }
        int movers = mask & heldMask & layout.movers;
        int olderRow = movers == 0 ? Frame.NO_ROW : older.rowOf(base.entity(baseRow));
        for (int rest = movers & older.mask(olderRow); rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            carryOn(layout, component, older.offsetOf(olderRow, component), into, schema.offset(mask, component));
        }
    }

    private void copyHeld(Schema schema, int baseRow, int mask, int[] into) {
        int at = 0;
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            int heldAt = base.offsetOf(baseRow, component);
            int width = schema.fields(component).length;
            System.arraycopy(
                    heldAt < 0 ? schema.defaults(component) : base.data(), Math.max(heldAt, 0), into, at, width);
            at += width;
        }
    }

    private void carryOn(Layout layout, int component, int olderAt, int[] held, int at) {
        Field[] fields = layout.schema.fields(component);
        for (int rest = layout.moving[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            Field field = fields[index];
            int onward = 2 * held[at + index] - older.data()[olderAt + index];
            held[at + index] =
                    field.kind == Field.Kind.ANGLE ? wrap(onward, field) : Numbers.clamp(onward, field.min, field.max);
        }
    }

    static int wrap(int angle, Field field) {
        return field.min + ((angle - field.min) & (field.max - field.min));
    }
}
