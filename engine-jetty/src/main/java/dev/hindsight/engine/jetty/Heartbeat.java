package dev.hindsight.engine.jetty;

/** Times a socket's pings. A pong proves that the client has read all that came before the ping. */
final class Heartbeat {
    /** The slowest link on which a large message may still take its time. */
    private static final double SLOW_BYTES_PER_MS = 200;

    private double pingedMs;
    private volatile double answeredMs;

    Heartbeat(double nowMs) {
        pingedMs = nowMs;
        answeredMs = nowMs;
    }

    /** True once in each interval. */
    boolean takePing(double nowMs) {
        boolean due = nowMs - pingedMs >= SocketLimits.PING_EVERY_MS;
        if (due) {
            pingedMs = nowMs;
        }
        return due;
    }

    void notePong(double nowMs) {
        answeredMs = nowMs;
    }

    boolean isOverdue(double nowMs, int bytesAheadOfPing) {
        return nowMs - answeredMs > SocketLimits.PONG_WITHIN_MS + bytesAheadOfPing / SLOW_BYTES_PER_MS;
    }
}
