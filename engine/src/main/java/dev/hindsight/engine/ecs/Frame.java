package dev.hindsight.engine.ecs;

import dev.hindsight.engine.math.Hashes;
import java.util.Arrays;

/**
 * The state of a world at one tick, as plain ints. It has a row for each entity, in order of id. A row is the id, the set of its components, and then their fields in schema order.
 */
public final class Frame {
    public static final int NO_TICK = -1;
    public static final int NO_ROW = -1;
    private static final int ALL = -1;

    // A row's entry in the index.
    private static final int ENTITY = 0;
    private static final int START = 1;
    /** The last tick on which the row may have changed. */
    private static final int CHANGE_TICK = 2;
    /** The components that may have changed on this tick. */
    private static final int CHANGED = 3;

    private static final int ENTRY = 4;

    public final Schema schema;
    private int tick = NO_TICK;
    private int[] data = new int[32];
    private int length;
    private int[] index = new int[4 * ENTRY];
    private int rows;

    /** The first row from each block of ids on, as far as the last row's block. Most searches are for a seat's avatar. */
    private final int[] blockStarts = new int[Ids.CAPACITY / Ids.PER_SEAT];

    private int blocks;

    public Frame(Schema schema) {
        this.schema = schema;
    }

    public void clear(int tick) {
        this.tick = tick;
        length = 0;
        rows = 0;
        blocks = 0;
    }

    /** Adds a row after all others, and returns where its fields go in {@link #data()}. */
    public int addRow(int entity, ComponentSet components) {
        int start = extend(1 + schema.setWords, 1);
        addEntry(entity, start, tick, ALL);
        data[start] = entity;
        components.store(data, start + 1);
        return extend(schema.offset(data, start + 1, schema.size()), 0);
    }

    public void copyRow(Frame source, int row) {
        copyRow(source, row, source.entity(row));
    }

    /** The same, under another id. */
    public void copyRow(Frame source, int row, int entity) {
        int ints = source.start(row + 1) - source.start(row);
        int start = extend(ints, 1);
        addEntry(entity, start, tick, ALL);
        System.arraycopy(source.data, source.start(row), data, start, ints);
        data[start] = entity;
    }

    /** Adds a run of rows of the tick before, and notes them as unchanged. */
    void carryRows(Frame before, int fromRow, int endRow) {
        int from = before.start(fromRow);
        int ints = before.start(endRow) - from;
        int start = extend(ints, endRow - fromRow);
        System.arraycopy(before.data, from, data, start, ints);
        for (int row = fromRow; row < endRow; row++) {
            int entry = row * ENTRY;
            addEntry(
                    before.entity(row),
                    before.index[entry + START] - from + start,
                    before.index[entry + CHANGE_TICK],
                    0);
        }
    }

    public void copyFrom(Frame source) {
        clear(source.tick);
        extend(source.length, source.rows);
        rows = source.rows;
        blocks = source.blocks;
        System.arraycopy(source.data, 0, data, 0, length);
        System.arraycopy(source.index, 0, index, 0, rows * ENTRY);
        System.arraycopy(source.blockStarts, 0, blockStarts, 0, blocks);
    }

    /** Returns where the new ints start. */
    private int extend(int ints, int moreRows) {
        length += ints;
        if (length > data.length) {
            data = Arrays.copyOf(data, length + length / 2);
        }
        if ((rows + moreRows) * ENTRY > index.length) {
            index = Arrays.copyOf(index, 2 * (rows + moreRows) * ENTRY);
        }
        return length - ints;
    }

    private void addEntry(int entity, int start, int changeTick, int changed) {
        while (blocks * Ids.PER_SEAT <= entity && blocks < blockStarts.length) {
            blockStarts[blocks++] = rows;
        }
        int entry = rows++ * ENTRY;
        index[entry + ENTITY] = entity;
        index[entry + START] = start;
        index[entry + CHANGE_TICK] = changeTick;
        index[entry + CHANGED] = changed;
    }

    private int start(int row) {
        return row < rows ? index[row * ENTRY + START] : length;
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
        return index[row * ENTRY + ENTITY];
    }

    /** False for {@link #NO_ROW}. */
    public boolean has(int row, int component) {
        return row != NO_ROW && (data[start(row) + 1 + (component >> 5)] & (1 << component)) != 0;
    }

    /** Writes a row's components into a set; none for {@link #NO_ROW}. */
    public void components(int row, ComponentSet out) {
        if (row == NO_ROW) {
            out.clear();
        } else {
            out.load(data, start(row) + 1);
        }
    }

    /** The row's lowest component, or {@link ComponentSet#END}. */
    public int firstComponent(int row) {
        return nextComponent(row, -1);
    }

    public int nextComponent(int row, int after) {
        return ComponentSet.next(data, start(row) + 1, schema.setWords, after);
    }

    public int fieldsStart(int row) {
        return index[row * ENTRY + START] + 1 + schema.setWords;
    }

    /** Where a component's fields are in {@link #data()}, or -1 if there is no such row or the row lacks it. */
    public int offsetOf(int row, int component) {
        return has(row, component) ? fieldsStart(row) + schema.offset(data, start(row) + 1, component) : -1;
    }

    /** The first row whose id is at least this, or {@link #rows()}. */
    public int firstRowFrom(int entity) {
        int block = Math.min(entity / Ids.PER_SEAT, blockStarts.length - 1);
        int low = block < blocks ? blockStarts[Math.max(block, 0)] : rows;
        int high = entity == block * Ids.PER_SEAT ? low : rows;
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
        int end = start(row + 1);
        int shift = other.start(otherRow) - start(row);
        // The set comes before the fields, so rows of different lengths differ before the shorter one ends.
        for (int at = start(row); at < end; at++) {
            if (data[at] != other.data[at + shift]) {
                return false;
            }
        }
        return true;
    }

    /**
     * The components in which a row may differ from an earlier frame of the same world, or from any between. That is all of them,
     * unless {@link Repacking} knew better. Test it with {@link #changeBit}.
     */
    public int changesSince(int row, Frame earlier) {
        if (row == NO_ROW) {
            return ALL;
        }
        int entry = row * ENTRY;
        return index[entry + CHANGE_TICK] <= earlier.tick ? 0 : earlier.tick == tick - 1 ? index[entry + CHANGED] : ALL;
    }

    /** Components 32 apart share a bit, which at worst costs a comparison. */
    public static int changeBit(int component) {
        return 1 << (component & 31);
    }

    void noteChange(int row, int component) {
        index[row * ENTRY + CHANGED] |= changeBit(component);
        index[row * ENTRY + CHANGE_TICK] = tick;
    }

    public int hash(int seed) {
        int hash = Hashes.mix(seed, tick);
        for (int at = 0; at < length; at++) {
            hash = Hashes.mix(hash, data[at]);
        }
        return hash;
    }
}
