package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;

/**
 * Writes a snapshot's entities: the level's range of ids, each seat's, and then the events. A range is the same for every
 * reader who does not own it and has the same baseline, so it is coded once and copied.
 */
public final class SnapshotWriter {
    static final int RANGES = 1 + Ids.SEATS;

    private final Baseline baseline;
    private final DeltaWriter forOwner;
    private final DeltaWriter forOthers;
    private final EventCodes events;
    private final RangeCache cache = new RangeCache();

    /** For live play. */
    public SnapshotWriter(Schema schema) {
        this(schema, Detail.OWNER, Detail.PUBLIC);
    }

    public SnapshotWriter(Schema schema, Detail own, Detail others) {
        baseline = new Baseline(schema);
        Layout ownLayout = new Layout(schema, own);
        Layout othersLayout = new Layout(schema, others);
        forOwner = new DeltaWriter(ownLayout, baseline);
        forOthers = new DeltaWriter(othersLayout, baseline);
        events = new EventCodes(ownLayout, othersLayout);
    }

    /**
     * The ring holds every frame that the header names. The seat is NONE for a spectator. Bit n of {@code eventTicks}
     * asks for the events of n ticks ago.
     */
    public void write(BitWriter out, SnapshotHeader header, FrameRing frames, int seat, int eventTicks) {
        Frame frame = frames.slotFor(header.tick);
        baseline.set(header.tick, frames.at(header.baseTick()), frames.at(header.olderTick()));
        cache.startTick(header.tick);
        int key = header.baseAge * (SnapshotHeader.MAX_OLDER_GAP + 1) + header.olderGap;
        for (int range = 0; range < RANGES; range++) {
            if (isOwnRange(range, seat)) {
                forOwner.write(out, frame, rangeStart(range), rangeEnd(range));
            } else if (!cache.copy(range, key, out)) {
                forOthers.write(cache.begin(range, key), frame, rangeStart(range), rangeEnd(range));
                cache.end(out);
            }
        }
        events.write(out, frame, eventTicks, seat);
    }

    static int rangeStart(int range) {
        return range == 0 ? 0 : Ids.avatar(range - 1);
    }

    static int rangeEnd(int range) {
        return range == 0 ? Ids.FIRST_SEATED : Ids.predictedEnd(range - 1);
    }

    static boolean isOwnRange(int range, int seat) {
        return seat != Ids.NONE && range == seat + 1;
    }
}
