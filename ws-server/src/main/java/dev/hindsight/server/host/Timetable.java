package dev.hindsight.server.host;

import static dev.hindsight.server.host.TickThreads.TICK_NANOS;

import java.util.BitSet;

/**
 * When, within each 16 ms, the rooms of one thread tick. They go in short runs, one right after another, since a thread that
 * wakes finds its caches cold and the first room warms them for the rest. The runs are spread as far apart as they can be.
 */
final class Timetable {
    /** A longer run outlasts the time slice that Linux gives a thread, and its last rooms then wait behind other work. */
    static final int ROOMS_PER_RUN = 5;

    /** Just under a full room's tick. With more the thread would stop within a run, and with less its end would be late. */
    private static final long STEP_NANOS = 160_000;

    private final long originNanos;
    private final BitSet taken = new BitSet();

    Timetable(long originNanos) {
        this.originNanos = originNanos;
    }

    /** The first free place, which fills any gap that a room has left in a run. */
    int take() {
        int place = taken.nextClearBit(0);
        taken.set(place);
        return place;
    }

    void free(int place) {
        taken.clear(place);
    }

    /** When a place is next due. */
    long dueNanos(int place, long nowNanos) {
        // With its bits reversed, a count goes 0, 1/2, 1/4, 3/4, 1/8 and so on.
        long runNanos = (Integer.toUnsignedLong(Integer.reverse(place / ROOMS_PER_RUN)) * TICK_NANOS) >>> Integer.SIZE;
        return nowNanos
                + Math.floorMod(originNanos + runNanos + place % ROOMS_PER_RUN * STEP_NANOS - nowNanos, TICK_NANOS);
    }
}
