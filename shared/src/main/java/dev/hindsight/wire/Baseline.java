package dev.hindsight.wire;

import dev.hindsight.ecs.Field;
import dev.hindsight.ecs.Frame;
import dev.hindsight.ecs.Schema;
import dev.hindsight.math.Numbers;
import org.jspecify.annotations.Nullable;

/**
 * What the reader of a delta already holds: a base frame, and perhaps the one before it. With both, a moving field is
 * expected to carry on along the line through them, and only the residual is sent.
 */
public final class Baseline {
    private final Frame empty;
    private Frame base;
    private Frame older;
    private int baseRow;
    private int olderRow;
    private int baseAt;
    private int olderAt;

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

    void selectEntity(int entity, int row) {
        baseRow = row;
        olderRow = older.rowOf(entity);
    }

    /** Returns false if the base lacks the component. */
    boolean selectComponent(int component) {
        baseAt = base.offsetOf(baseRow, component);
        olderAt = older.offsetOf(olderRow, component);
        return baseAt >= 0;
    }

    /** Whether the selected entity's row was the same in the frame before, or was not there: nothing is expected to move. */
    boolean isAtRest() {
        return olderRow == Frame.NO_ROW || base.hasSameRow(baseRow, older, olderRow);
    }

    int held(int index) {
        return base.data()[baseAt + index];
    }

    int expected(int index, Field field) {
        int held = held(index);
        if (olderAt < 0) {
            return held;
        }
        int onward = 2 * held - older.data()[olderAt + index];
        return field.kind == Field.Kind.ANGLE ? wrap(onward, field) : Numbers.clamp(onward, field.min, field.max);
    }

    static int wrap(int angle, Field field) {
        return field.min + ((angle - field.min) & (field.max - field.min));
    }
}
