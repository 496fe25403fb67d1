package dev.hindsight.engine.jetty;

/** The milliseconds in which messages arrive and ticks fall due. */
public final class ServerClock {
    /** Counting from the start keeps a double precise for years. */
    private static final long ORIGIN_NANOS = System.nanoTime();

    private ServerClock() {}

    public static double nowMs() {
        return millisAt(System.nanoTime());
    }

    /** For a reading of {@link System#nanoTime}. */
    public static double millisAt(long nanos) {
        return (nanos - ORIGIN_NANOS) / 1e6;
    }
}
