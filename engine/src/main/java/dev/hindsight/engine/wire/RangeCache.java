package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;
import java.util.Arrays;

/** The ranges of ids that have been coded on this tick, each under a key of all that its bits depend on. */
final class RangeCache {
    private static final int PER_RANGE = 16;
    private static final int KEY_INTS = 4;

    private final BitWriter bits = new BitWriter();
    private final int[] counts = new int[SnapshotWriter.RANGES];
    private final int[] starts = new int[SnapshotWriter.RANGES * PER_RANGE];
    private final int[] ends = new int[starts.length];
    private final int[] keys = new int[starts.length * KEY_INTS];
    private int tick = Frame.NO_TICK;
    private int open;

    void startTick(int newTick) {
        if (newTick != tick) {
            tick = newTick;
            bits.reset();
            Arrays.fill(counts, 0);
        }
    }

    /** Returns false if that is not here. It is then to be written between {@link #begin} and {@link #end}. */
    boolean copy(int range, int ages, int withheldNow, int withheldInBase, int withheldInOlder, BitWriter out) {
        for (int entry = range * PER_RANGE; entry < range * PER_RANGE + counts[range]; entry++) {
            int at = entry * KEY_INTS;
            if (keys[at] == ages
                    && keys[at + 1] == withheldNow
                    && keys[at + 2] == withheldInBase
                    && keys[at + 3] == withheldInOlder) {
                out.append(bits, starts[entry], ends[entry]);
                return true;
            }
        }
        // In a full range, the new entry replaces the last.
        counts[range] = Math.min(counts[range] + 1, PER_RANGE);
        open = range * PER_RANGE + counts[range] - 1;
        keys[open * KEY_INTS] = ages;
        keys[open * KEY_INTS + 1] = withheldNow;
        keys[open * KEY_INTS + 2] = withheldInBase;
        keys[open * KEY_INTS + 3] = withheldInOlder;
        return false;
    }

    BitWriter begin() {
        starts[open] = bits.bitCount();
        return bits;
    }

    /** Ends the entry, and copies it. */
    void end(BitWriter out) {
        ends[open] = bits.bitCount();
        out.append(bits, starts[open], ends[open]);
    }
}
