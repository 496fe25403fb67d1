package dev.hindsight.engine.net;

import dev.hindsight.engine.math.Numbers;
import java.util.Arrays;

/** The greatest of the samples of the last few seconds, kept in half-second buckets. */
public final class RecentPeak {
    private static final double BUCKET_MS = 500;

    private final double[] buckets;
    private int newest;
    private double newestEndsMs = Double.NEGATIVE_INFINITY;

    public RecentPeak(double seconds) {
        buckets = new double[Numbers.ceil(seconds * 1000 / BUCKET_MS) + 1];
        clear();
    }

    public void clear() {
        Arrays.fill(buckets, Double.NEGATIVE_INFINITY);
    }

    /** Buckets turn only as samples come, so a silence does not empty the window. */
    public void add(double nowMs, double sample) {
        if (nowMs >= newestEndsMs) {
            newest = (newest + 1) % buckets.length;
            buckets[newest] = Double.NEGATIVE_INFINITY;
            newestEndsMs = nowMs + BUCKET_MS;
        }
        buckets[newest] = Numbers.max(buckets[newest], sample);
    }

    /** Negative infinity with no samples. */
    public double peak() {
        double peak = Double.NEGATIVE_INFINITY;
        for (double bucket : buckets) {
            peak = Numbers.max(peak, bucket);
        }
        return peak;
    }
}
