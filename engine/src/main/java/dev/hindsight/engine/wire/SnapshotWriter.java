package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.interest.Disclosure;
import org.jspecify.annotations.Nullable;

/**
 * Writes a snapshot's entities: the level's range of ids, each seat's, and then the events. A range is the same for every
 * reader who does not own it and has the same baseline and the same entities hidden, so it is coded once and copied.
 */
public final class SnapshotWriter {
    static final int RANGES = 1 + Ids.SEATS;

    private final Baseline baseline;
    private final DeltaWriter forOwner;
    private final DeltaWriter forOthers;
    private final EventCodes events;

    /** One range of the three frames, as the reader holds or is to hold them. */
    private final Frame maskedFrame;

    private final Frame maskedBase;
    private final Frame maskedOlder;
    private final RangeCache cache = new RangeCache();

    /** For live play. */
    public SnapshotWriter(Schema schema) {
        this(schema, Detail.OWNER, Detail.PUBLIC);
    }

    public SnapshotWriter(Schema schema, Detail own, Detail others) {
        baseline = new Baseline(schema);
        maskedFrame = new Frame(schema);
        maskedBase = new Frame(schema);
        maskedOlder = new Frame(schema);
        Layout ownLayout = new Layout(schema, own);
        Layout othersLayout = new Layout(schema, others);
        forOwner = new DeltaWriter(ownLayout, baseline);
        forOthers = new DeltaWriter(othersLayout, baseline);
        events = new EventCodes(ownLayout, othersLayout);
    }

    /**
     * The ring and the disclosure hold every tick that the header names. The seat is NONE for a spectator. Bit n of
     * {@code eventTicks} asks for the events of n ticks ago.
     */
    public void write(
            BitWriter out, SnapshotHeader header, FrameRing frames, Disclosure disclosure, int seat, int eventTicks) {
        cache.startTick(header.tick);
        int ages = header.baseAge * (SnapshotHeader.MAX_OLDER_GAP + 1) + header.olderGap;
        for (int range = 0; range < RANGES; range++) {
            int now = disclosure.withheld(header.tick, range - 1);
            int inBase = disclosure.withheld(header.baseTick(), range - 1);
            int inOlder = disclosure.withheld(header.olderTick(), range - 1);
            Disclosure masking = (now | inBase | inOlder) == 0 ? null : disclosure;
            if (isOwnRange(range, seat)) {
                writeRange(forOwner, out, header, frames, masking, range);
            } else if (range == 0 && masking != null) {
                writeRange(forOthers, out, header, frames, masking, range);
            } else if (!cache.copy(range, ages, now, inBase, inOlder, out)) {
                writeRange(forOthers, cache.begin(), header, frames, masking, range);
                cache.end(out);
            }
        }
        events.write(out, header.tick, disclosure, eventTicks, seat);
    }

    private void writeRange(
            DeltaWriter writer,
            BitWriter out,
            SnapshotHeader header,
            FrameRing frames,
            @Nullable Disclosure masking,
            int range) {
        Frame frame = masked(frames.slotFor(header.tick), masking, range, maskedFrame);
        Frame base = frames.at(header.baseTick());
        Frame older = frames.at(header.olderTick());
        baseline.set(
                header.tick,
                base == null ? null : masked(base, masking, range, maskedBase),
                older == null ? null : masked(older, masking, range, maskedOlder));
        writer.write(out, frame, rangeStart(range), rangeEnd(range));
    }

    private static Frame masked(Frame frame, @Nullable Disclosure masking, int range, Frame scratch) {
        if (masking == null) {
            return frame;
        }
        masking.mask(frame, rangeStart(range), rangeEnd(range), scratch);
        return scratch;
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
