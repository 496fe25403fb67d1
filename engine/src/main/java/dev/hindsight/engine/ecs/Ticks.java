package dev.hindsight.engine.ecs;

import dev.hindsight.engine.math.Numbers;

/** Time in the simulation is a count of ticks. */
public final class Ticks {
    public static final int MS = 16;
    public static final double SECONDS = MS / 1000.0;

    private Ticks() {}

    public static int seconds(double seconds) {
        return Numbers.round(seconds * 1000 / MS);
    }
}
