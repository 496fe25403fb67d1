package dev.hindsight.engine.net.server;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.wire.SnapshotHeader;
import java.util.Arrays;

/** Which snapshots a client was sent, and which of them it is known to hold. */
final class SentLog {
    private static final int CAPACITY = 256;

    private final int[] ticks = new int[CAPACITY];
    private int ackTick = Frame.NO_TICK;
    private int lastSentTick = Frame.NO_TICK;

    /** How many of the latest snapshots went by a reliable link. */
    private int reliableRun;

    SentLog() {
        Arrays.fill(ticks, Frame.NO_TICK);
    }

    void sent(int tick, boolean reliable) {
        reliableRun = reliable ? Math.min(reliableRun + 1, 2) : 0;
        ticks[Math.floorMod(tick, CAPACITY)] = tick;
        lastSentTick = tick;
    }

    boolean wasSent(int tick) {
        return tick >= 0 && ticks[Math.floorMod(tick, CAPACITY)] == tick;
    }

    /** An acknowledgement of something never sent is ignored. */
    void acknowledge(int tick) {
        if (wasSent(tick)) {
            ackTick = Math.max(ackTick, tick);
        }
    }

    int ackTick() {
        return ackTick;
    }

    /** Sets the header's baseline to the newest frames that the client is known to hold. */
    void chooseBase(SnapshotHeader header, boolean reliable) {
        int base = reliable && reliableRun > 0 ? lastSentTick : ackTick;
        boolean usable = base != Frame.NO_TICK && header.tick - base <= SnapshotHeader.MAX_BASE_AGE;
        header.baseAge = usable ? header.tick - base : 0;
        header.sloped = reliable && reliableRun > 1 && header.baseAge == 1 && wasSent(header.tick - 2);
    }
}
