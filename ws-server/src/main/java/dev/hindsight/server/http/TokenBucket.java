package dev.hindsight.server.http;

/** Allows a burst, and then a steady rate. Not thread-safe. */
final class TokenBucket {
    private final double burst;
    private final double perNano;
    private double tokens;
    private long filledNanos;

    TokenBucket(int burst, double perSecond, long nowNanos) {
        this.burst = burst;
        perNano = perSecond / 1e9;
        tokens = burst;
        filledNanos = nowNanos;
    }

    boolean take(long nowNanos) {
        boolean available = !isEmpty(nowNanos);
        tokens -= available ? 1 : 0;
        return available;
    }

    boolean isEmpty(long nowNanos) {
        return level(nowNanos) < 1;
    }

    boolean isFull(long nowNanos) {
        return level(nowNanos) >= burst;
    }

    private double level(long nowNanos) {
        tokens = Math.min(burst, tokens + (nowNanos - filledNanos) * perNano);
        filledNanos = nowNanos;
        return tokens;
    }
}
