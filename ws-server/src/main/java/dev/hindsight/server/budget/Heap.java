package dev.hindsight.server.budget;

/** Shares the heap out. The shares leave the collector room to work in, even when every one is spent. */
public final class Heap {
    private static final long MOST_BYTES = Runtime.getRuntime().maxMemory();

    /** All that is held once the maps have loaded. */
    public static final long FOR_MAPS = MOST_BYTES * 9 / 16;

    /** Maps load before anything else runs, so the reader's garbage may use what is meant for others. */
    public static final long WHILE_READING_A_MAP = MOST_BYTES * 3 / 4;

    /** The serial collector's old generation is two thirds of the heap, and an array must fit in one generation. */
    public static final long FOR_ONE_ARRAY = MOST_BYTES * 2 / 3;

    /** Matches get what the maps leave of this. */
    private static final long FOR_MAPS_AND_MATCHES = MOST_BYTES * 5 / 8;

    /** For what rooms remember: their settings, people and results. */
    public static final long FOR_ROOM_MEMORIES = MOST_BYTES / 16;

    private static final long FOR_CONNECTIONS = MOST_BYTES / 8;
    private static final int CONNECTION_BYTES = 8 << 10;

    /** What the listeners and their libraries come to hold. They start after the heap has been shared out. */
    private static final long FOR_LISTENERS = 16 << 20;

    /** Four matches, which a server that is full of maps still gets. */
    private static final long LEAST_FOR_MATCHES = 16 << 20;

    private Heap() {}

    /** It collects the garbage, so call it only before the server serves. */
    public static long leftForMatches() {
        long left = Math.max(0, FOR_MAPS_AND_MATCHES - liveBytes());
        return Math.max(left - FOR_LISTENERS, Math.min(left, LEAST_FOR_MATCHES));
    }

    public static int connections(int most) {
        return (int) Math.min(most, FOR_CONNECTIONS / CONNECTION_BYTES);
    }

    /**
     * How much more may be held within a share. Where that seems to be less than what is wanted, it collects the
     * garbage and looks again, so call it only before the server serves.
     */
    public static long leftOf(long share, long wantedBytes) {
        long left = share - usedBytes();
        return left >= wantedBytes ? left : share - liveBytes();
    }

    private static long liveBytes() {
        System.gc();
        return usedBytes();
    }

    private static long usedBytes() {
        return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
    }
}
