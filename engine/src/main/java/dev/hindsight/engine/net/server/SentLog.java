package dev.hindsight.engine.net.server;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.wire.InputBatch;
import dev.hindsight.engine.wire.SnapshotHeader;
import java.util.Arrays;

/** Which snapshots a client was sent, which of them it is known to hold, and so what the next one builds on and repeats. */
final class SentLog {
    private static final int CAPACITY = 256;

    /** The speed of a rounded field is measured better over this many ticks than over one. */
    private static final int USUAL_OLDER_GAP = 3;

    private final int[] ticks = new int[CAPACITY];
    private final boolean[] held = new boolean[CAPACITY];

    /** By snapshot: the ticks whose events it carried. Bit n stands for n ticks before its own. */
    private final int[] carried = new int[CAPACITY];

    private int ackTick = Frame.NO_TICK;
    private int lastSentTick = Frame.NO_TICK;

    /** How many of the latest snapshots went by a reliable link, up to 2. */
    private int reliableRun;

    /** In the same form, counted from {@link #lastSentTick}: the events that are known to have arrived. */
    private int delivered = -1;

    /** Those sent since the link last became reliable. They will arrive, unless a datagram overtakes them. */
    private int inOrder;

    SentLog() {
        Arrays.fill(ticks, Frame.NO_TICK);
    }

    void sent(int tick, int eventTicks, boolean reliable) {
        ticks[slotOf(tick)] = tick;
        held[slotOf(tick)] = false;
        carried[slotOf(tick)] = eventTicks;
        delivered = deliveredAt(tick);
        inOrder = reliable ? older(inOrder, tick - lastSentTick) | eventTicks : 0;
        lastSentTick = tick;
        reliableRun = reliable ? Math.min(reliableRun + 1, 2) : 0;
    }

    boolean wasSent(int tick) {
        return tick >= 0 && ticks[slotOf(tick)] == tick;
    }

    /** An acknowledgement of something never sent is ignored. See {@link InputBatch#missing}. */
    void acknowledge(int tick, int missing) {
        if (!wasSent(tick)) {
            return;
        }
        ackTick = Math.max(ackTick, tick);
        for (int back = 0; back <= InputBatch.ACKED_TICKS; back++) {
            if (wasSent(tick - back) && ((missing << 1) & (1 << back)) == 0) {
                held[slotOf(tick - back)] = true;
                delivered |= older(carried[slotOf(tick - back)], lastSentTick - tick + back);
            }
        }
    }

    int ackTick() {
        return ackTick;
    }

    /** Sets the header's baseline to the newest frames that the client is known to hold. */
    void chooseBase(SnapshotHeader header, boolean reliable) {
        boolean chained = reliable && reliableRun > 0;
        int base = chained ? lastSentTick : ackTick;
        boolean usable = base != Frame.NO_TICK && header.tick - base <= SnapshotHeader.MAX_BASE_AGE;
        header.baseAge = usable ? header.tick - base : 0;
        header.olderGap = 0;
        int widest = usable ? Math.min(SnapshotHeader.MAX_OLDER_GAP, SnapshotHeader.MAX_BASE_AGE - header.baseAge) : 0;
        if (chained) {
            header.olderGap = widest > 0 && reliableRun > 1 && wasSent(base - 1) ? 1 : 0;
            return;
        }
        for (int gap = widest; gap >= USUAL_OLDER_GAP; gap--) {
            header.olderGap = wasSent(base - gap) && held[slotOf(base - gap)] ? gap : header.olderGap;
        }
    }

    /** The ticks whose events go with the snapshot of this one: those that are not known to have arrived. On a lossy link,
     * two copies on their way are enough, so a tick goes twice, and twice more if both were lost. */
    int chooseEventTicks(int tick, boolean reliable) {
        if (reliable) {
            return ~(deliveredAt(tick) | older(inOrder, tick - lastSentTick));
        }
        int once = 0;
        int enough = 0;
        for (int earlier = Math.max(ackTick + 1, tick - Events.LIFE_TICKS); earlier < tick; earlier++) {
            int eventTicks = wasSent(earlier) ? older(carried[slotOf(earlier)], tick - earlier) : 0;
            enough |= once & eventTicks;
            once |= eventTicks;
        }
        return ~(deliveredAt(tick) | enough);
    }

    /** What happened before a client's first snapshot is not news to it. */
    private int deliveredAt(int tick) {
        return older(delivered, lastSentTick == Frame.NO_TICK ? 1 : tick - lastSentTick);
    }

    private static int older(int eventTicks, int byTicks) {
        return byTicks >= Integer.SIZE ? 0 : eventTicks << byTicks;
    }

    private static int slotOf(int tick) {
        return Math.floorMod(tick, CAPACITY);
    }
}
