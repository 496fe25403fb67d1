package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;
import java.util.Arrays;

/** The ranges of ids that have been coded on this tick, each under a key for all that its bits depend on. */
final class RangeCache {
    private static final int PER_RANGE = 16;

    private final BitWriter bits = new BitWriter();
    private final int[] counts = new int[SnapshotWriter.RANGES];
    private final int[] keys = new int[SnapshotWriter.RANGES * PER_RANGE];
    private final int[] starts = new int[keys.length];
    private final int[] ends = new int[keys.length];
    private int tick = Frame.NO_TICK;
    private int open;

    void startTick(int newTick) {
        if (newTick != tick) {
            tick = newTick;
            bits.reset();
            Arrays.fill(counts, 0);
        }
    }

    /** Returns false if that is not here. */
    boolean copy(int range, int key, BitWriter out) {
        for (int entry = range * PER_RANGE; entry < range * PER_RANGE + counts[range]; entry++) {
            if (keys[entry] == key) {
                out.append(bits, starts[entry], ends[entry]);
                return true;
            }
        }
        return false;
    }

    /** Where to write a new entry. In a full range it replaces the last. */
    BitWriter begin(int range, int key) {
        counts[range] = Math.min(counts[range] + 1, PER_RANGE);
        open = range * PER_RANGE + counts[range] - 1;
        keys[open] = key;
        starts[open] = bits.bitCount();
        return bits;
    }

    /** Ends that entry, and copies it. */
    void end(BitWriter out) {
        ends[open] = bits.bitCount();
        out.append(bits, starts[open], ends[open]);
    }
}
