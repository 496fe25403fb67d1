package dev.hindsight.engine.net.link;

import dev.hindsight.engine.math.Numbers;

/**
 * A rate limit that allows a burst, and then one event in each interval. It is handed its time, in the unit of the
 * interval: ticks in a room, and milliseconds on a socket. Not thread-safe.
 */
public final class TokenBucket {
    private final int burst;
    private final double interval;
    private double fullAt = Double.NEGATIVE_INFINITY;

    public TokenBucket(int burst, double interval) {
        this.burst = burst;
        this.interval = interval;
    }

    /** False, at no cost, when there is no token. */
    public boolean take(double now) {
        if (isEmpty(now)) {
            return false;
        }
        fullAt = Numbers.max(fullAt, now) + interval;
        return true;
    }

    public boolean isEmpty(double now) {
        return fullAt - now > (burst - 1) * interval;
    }

    public boolean isFull(double now) {
        return fullAt <= now;
    }
}
