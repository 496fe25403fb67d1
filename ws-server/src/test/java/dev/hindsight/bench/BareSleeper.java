package dev.hindsight.bench;

import dev.hindsight.engine.ecs.Ticks;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;

/** A thread that only sleeps from tick to tick. Its lateness is the machine's own, and includes what the host takes. */
final class BareSleeper {
    private BareSleeper() {}

    static double lateP99Ms(int seconds) {
        double[] lateMs = new double[Ticks.seconds(seconds)];
        long dueNanos = System.nanoTime();
        for (int tick = 0; tick < lateMs.length; tick++) {
            dueNanos += TimeUnit.MILLISECONDS.toNanos(Ticks.MS);
            while (dueNanos - System.nanoTime() > 0) {
                LockSupport.parkNanos(dueNanos - System.nanoTime());
            }
            lateMs[tick] = (System.nanoTime() - dueNanos) / 1e6;
        }
        Arrays.sort(lateMs);
        return lateMs[lateMs.length * 99 / 100];
    }
}
