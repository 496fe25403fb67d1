package dev.hindsight.server.load;

import java.util.concurrent.atomic.AtomicIntegerArray;
import java.util.stream.IntStream;

/** A histogram of the time from one snapshot's arrival at a client to the next's, in tenths of a millisecond up to 1 s. */
final class SnapshotGaps {
    private static final int BUCKETS_PER_MS = 10;

    private final AtomicIntegerArray counts = new AtomicIntegerArray(1000 * BUCKETS_PER_MS + 1);

    void add(double gapMs) {
        counts.incrementAndGet((int) Math.min(Math.round(gapMs * BUCKETS_PER_MS), counts.length() - 1));
    }

    void clear() {
        IntStream.range(0, counts.length()).forEach(bucket -> counts.set(bucket, 0));
    }

    /** The gap that this share of all gaps does not exceed. It is 0 when there are none. */
    double percentileMs(double share) {
        double wanted = share
                * IntStream.range(0, counts.length()).mapToLong(counts::get).sum();
        int bucket = 0;
        for (long seen = counts.get(0); seen < wanted; seen += counts.get(bucket)) {
            bucket++;
        }
        return bucket / (double) BUCKETS_PER_MS;
    }
}
