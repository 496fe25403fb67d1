package dev.hindsight.ecs;

import dev.hindsight.math.Hashes;
import java.util.Arrays;

/**
 * The state of a world at one tick, as plain ints. It has a row for each entity, in order of id. A row is the id, the
 * mask of its components, and then their fields in schema order.
 */
public final class Frame {
    public static final int NO_TICK = -1;
    public static final int NO_ROW = -1;
    private static final int ALL = -1;

    public final Schema schema;
    private int tick = NO_TICK;
    private int[] data = new int[128];
    private int length;
    private int[] rowStarts = new int[16];
    /** Each row's id again, so that a search reads one short array. */
    private int[] entities = new int[16];

    /** By row: the last tick on which it may have changed, and the components that may have changed on this one. */
    private int[] changeTicks = new int[16];

    private int[] changedMasks = new int[16];

    private int rows;

    public Frame(Schema schema) {
        this.schema = schema;
    }

    public void clear(int tick) {
        this.tick = tick;
        length = 0;
        rows = 0;
    }

    /** Adds a row after all others, and returns where its fields go in {@link #data()}. */
    public int addRow(int entity, int mask) {
        int end = length + 2 + schema.width(mask);
        if (end > data.length) {
            data = Arrays.copyOf(data, end + end / 2);
        }
        if (rows == rowStarts.length) {
            makeRoomForRows(rows * 2);
        }
        int start = length;
        entities[rows] = entity;
        changeTicks[rows] = tick;
        changedMasks[rows] = ALL;
        rowStarts[rows++] = start;
        data[start] = entity;
        data[start + 1] = mask;
        length = end;
        return start + 2;
    }

    public void copyRow(Frame source, int row) {
        int start = addRow(source.entity(row), source.mask(row));
        System.arraycopy(source.data, source.fieldsStart(row), data, start, length - start);
    }

    public void copyFrom(Frame source) {
        tick = source.tick;
        length = source.length;
        rows = source.rows;
        data = data.length < length ? new int[source.data.length] : data;
        if (rowStarts.length < rows) {
            makeRoomForRows(source.rowStarts.length);
        }
        System.arraycopy(source.data, 0, data, 0, length);
        System.arraycopy(source.rowStarts, 0, rowStarts, 0, rows);
        System.arraycopy(source.entities, 0, entities, 0, rows);
        System.arraycopy(source.changeTicks, 0, changeTicks, 0, rows);
        System.arraycopy(source.changedMasks, 0, changedMasks, 0, rows);
    }

    private void makeRoomForRows(int count) {
        rowStarts = Arrays.copyOf(rowStarts, count);
        entities = Arrays.copyOf(entities, count);
        changeTicks = Arrays.copyOf(changeTicks, count);
        changedMasks = Arrays.copyOf(changedMasks, count);
    }

    public int tick() {
        return tick;
    }

    public int rows() {
        return rows;
    }

    /** The backing array, which {@link #addRow} may replace. */
    public int[] data() {
        return data;
    }

    public int entity(int row) {
        return entities[row];
    }

    /** Empty for {@link #NO_ROW}. */
    public int mask(int row) {
        return row == NO_ROW ? 0 : data[rowStarts[row] + 1];
    }

    public int fieldsStart(int row) {
        return rowStarts[row] + 2;
    }

    /** Where a component's fields are in {@link #data()}, or -1 if there is no such row or the row lacks it. */
    public int offsetOf(int row, int component) {
        int mask = mask(row);
        return (mask & (1 << component)) == 0 ? -1 : fieldsStart(row) + schema.offset(mask, component);
    }

    /** The first row whose id is at least this, or {@link #rows()}. */
    public int firstRowFrom(int entity) {
        int low = 0;
        int high = rows;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (entity(middle) < entity) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    public int rowOf(int entity) {
        int row = firstRowFrom(entity);
        return row < rows && entity(row) == entity ? row : NO_ROW;
    }

    /** False if either is {@link #NO_ROW}. */
    public boolean hasSameRow(int row, Frame other, int otherRow) {
        if (row == NO_ROW || otherRow == NO_ROW) {
            return false;
        }
        int end = row + 1 < rows ? rowStarts[row + 1] : length;
        int shift = other.rowStarts[otherRow] - rowStarts[row];
        // The mask comes before the fields, so rows of different lengths differ before the shorter one ends.
        for (int at = rowStarts[row]; at < end; at++) {
            if (data[at] != other.data[at + shift]) {
                return false;
            }
        }
        return true;
    }

    /**
     * The components in which a row may differ from an earlier frame of the same world, or from any between. That is all of
     * them, unless {@link Repacking} knew better.
     */
    public int changesSince(int row, Frame earlier) {
        if (row == NO_ROW) {
            return ALL;
        }
        return changeTicks[row] <= earlier.tick ? 0 : earlier.tick == tick - 1 ? changedMasks[row] : ALL;
    }

    void noteChanges(int row, int changed, Frame before, int beforeRow) {
        changedMasks[row] = changed;
        changeTicks[row] = changed == 0 ? before.changeTicks[beforeRow] : tick;
    }

    public int hash(int seed) {
        int hash = Hashes.mix(seed, tick);
        for (int at = 0; at < length; at++) {
            hash = Hashes.mix(hash, data[at]);
        }
        return hash;
    }
}
