package dev.hindsight.server;

import java.time.Duration;
import java.util.concurrent.Callable;

/** Tests wait on conditions, never for a fixed time. */
public final class Waits {
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private Waits() {}

    public static void until(String what, Callable<Boolean> condition) {
        long start = System.nanoTime();
        try {
            while (!condition.call()) {
                if (System.nanoTime() - start > PATIENCE.toNanos()) {
                    throw new AssertionError("Gave up waiting until " + what);
                }
                Thread.sleep(20);
            }
        } catch (Exception e) {
            throw new AssertionError("Failed while waiting until " + what, e);
        }
    }
}
