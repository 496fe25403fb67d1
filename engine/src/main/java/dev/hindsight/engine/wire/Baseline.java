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

    /** Writes what the reader expects of a component. One that the base lacks has its defaults. */
    void expect(Layout layout, int baseRow, int component, int[] into) {
        int heldAt = base.offsetOf(baseRow, component);
        int[] source = heldAt < 0 ? layout.schema.defaults(component) : base.data();
        System.arraycopy(source, Math.max(heldAt, 0), into, 0, layout.schema.fields(component).length);
        int olderAt = heldAt < 0 || layout.moving[component] == 0
                ? -1
                : older.offsetOf(older.rowOf(base.entity(baseRow)), component);
        if (olderAt >= 0) {
            carryOn(layout, component, olderAt, into);
        }
    }

    private void carryOn(Layout layout, int component, int olderAt, int[] held) {
        Field[] fields = layout.schema.fields(component);
        for (int rest = layout.moving[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            Field field = fields[index];
            int onward = 2 * held[index] - older.data()[olderAt + index];
            held[index] =
                    field.kind == Field.Kind.ANGLE ? wrap(onward, field) : Numbers.clamp(onward, field.min, field.max);
        }
    }

    static int wrap(int angle, Field field) {
        return field.min + ((angle - field.min) & (field.max - field.min));
    }
}
