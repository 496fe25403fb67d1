package dev.hindsight.engine.net;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;

/** Which mechanisms are on, and how they are timed. Only a simulation or the lab changes them. */
public final class Switches {
    public static final int MAX_SNAPSHOT_TICKS = 16;
    public static final int MAX_INTERPOLATION_MS = 500;
    public static final double ADAPTIVE = -1;

    /** The server sends a snapshot once in this many ticks. */
    public int snapshotEveryTicks = 1;

    /** A fixed interpolation delay, or {@link #ADAPTIVE}. A client that runs out of snapshots with it extrapolates. */
    public double interpolationMs = ADAPTIVE;

    /** Rolls back and resimulates on every tick, and compares. */
    public boolean syncTest;

    private int off;

    public boolean isOn(Mechanism mechanism) {
        return (off & (1 << mechanism.ordinal())) == 0;
    }

    /** How much further back a fixed delay puts a client's view than its link explains. */
    public int fixedDelayTicks() {
        return interpolationMs == ADAPTIVE ? 0 : Numbers.ceil(interpolationMs / Ticks.MS);
    }

    public void set(Mechanism mechanism, boolean on) {
        int bit = 1 << mechanism.ordinal();
        off = on ? off & ~bit : off | bit;
    }
}
