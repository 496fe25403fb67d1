package dev.hindsight.engine.net.server;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.wire.SnapshotHeader;
import java.util.Arrays;

/** How early a client's inputs have been arriving. A few snapshots repeat the worst case, in case one is lost. */
final class ArrivalLog {
    private static final int REPEATS = 4;
    private static final double NOTHING = Double.POSITIVE_INFINITY;

    private final double[] leastEarlyMs = new double[REPEATS];
    private int current;

    ArrivalLog() {
        Arrays.fill(leastEarlyMs, NOTHING);
    }

    void arrived(double earlyMs) {
        leastEarlyMs[current] = Numbers.min(leastEarlyMs[current], earlyMs);
    }

    /** Call it once for each snapshot that is due. */
    void report(SnapshotHeader header) {
        double least = NOTHING;
        for (double earlyMs : leastEarlyMs) {
            least = Numbers.min(least, earlyMs);
        }
        header.hasFeedback = least != NOTHING;
        header.earlyMs = Numbers.clamp(Numbers.floor(least), -SnapshotHeader.MAX_EARLY_MS, SnapshotHeader.MAX_EARLY_MS);
        current = (current + 1) % REPEATS;
        leastEarlyMs[current] = NOTHING;
    }
}
