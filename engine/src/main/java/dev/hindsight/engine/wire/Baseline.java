package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.math.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * What the reader of a delta already holds: a base frame, and perhaps an older one. With both, a moving field is
 * expected to carry on along the line through them, and only the residual is sent.
 */
final class Baseline {
    /** A turn of the aim is over sooner than a run. */
    private static final int MAX_TURN_TICKS = 3;

    private final Frame empty;
    private Frame base;
    private Frame older;
    private int age;

    Baseline(Schema schema) {
        empty = new Frame(schema);
        base = empty;
        older = empty;
    }

    void set(int tick, @Nullable Frame base, @Nullable Frame older) {
        this.base = base == null ? empty : base;
        this.older = older == null ? empty : older;
        age = base == null ? 0 : tick - base.tick();
    }

    Frame base() {
        return base;
    }

    /** How many ticks old the base is. */
    int age() {
        return age;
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
        int gap = base.tick() - older.tick();
        for (int rest = layout.moving[component]; rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            Field field = fields[index];
            int moved = held[index] - older.data()[olderAt + index];
            held[index] = field.kind == Field.Kind.ANGLE
                    ? wrap(held[index] + wrap(moved, field) * Math.min(age, MAX_TURN_TICKS) / gap, field)
                    : Numbers.clamp(held[index] + moved * age / gap, field.min, field.max);
        }
    }

    static int wrap(int angle, Field field) {
        return field.min + ((angle - field.min) & (field.max - field.min));
    }
}
