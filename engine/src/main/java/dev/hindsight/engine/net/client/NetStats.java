package dev.hindsight.engine.net.client;

import dev.hindsight.engine.ecs.Ticks;

/** What a client knows about its own netcode, for the net graph and reports. Counts run from joining. */
public final class NetStats {
    /** The predicted tick. */
    public int tick;

    public int snapshotTick;
    public double tickMs = Ticks.MS;
    public double rttMs;
    /** How early the server last said that inputs arrive, in ticks. */
    public double bufferTicks;

    public double interpolationMs;
    public boolean reckoning;

    public int snapshots;
    public int starvedTicks;
    public int mispredictions;
    public int rollbacks;
    public int lastRollbackTicks;
    /** Doubles, since an int of bytes would wrap within days. */
    public double bytesDown;

    public double bytesUp;
}
