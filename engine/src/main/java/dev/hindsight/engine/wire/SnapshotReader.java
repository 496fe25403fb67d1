package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.Events;

/** Reads what {@link SnapshotWriter} wrote. */
public final class SnapshotReader {
    private final Baseline baseline;
    private final DeltaReader forOwner;
    private final DeltaReader forOthers;
    private final EventCodes eventCodes;
    private final Frame state;
    private final Frame events;
    private final int eventComponent;

    /** For live play. */
    public SnapshotReader(Schema schema) {
        this(schema, Detail.OWNER, Detail.PUBLIC);
    }

    public SnapshotReader(Schema schema, Detail own, Detail others) {
        baseline = new Baseline(schema);
        Layout ownLayout = new Layout(schema, own);
        Layout othersLayout = new Layout(schema, others);
        forOwner = new DeltaReader(ownLayout, baseline);
        forOthers = new DeltaReader(othersLayout, baseline);
        eventCodes = new EventCodes(ownLayout, othersLayout);
        state = new Frame(schema);
        events = new Frame(schema);
        eventComponent = schema.indexOf(Event.TYPE);
    }

    /** Whether the ring holds the frames that a header builds on. */
    public static boolean canRead(SnapshotHeader header, FrameRing frames) {
        return (header.baseAge == 0 || frames.at(header.baseTick()) != null)
                && (header.olderTick() == Frame.NO_TICK || frames.at(header.olderTick()) != null);
    }

    /**
     * Decodes the header's frame into the ring, and returns it. It holds the events that came with this snapshot, apart
     * from those of the ticks in {@code knownEventTicks}, in which bit n stands for n ticks ago.
     */
    public Frame read(BitReader in, SnapshotHeader header, FrameRing frames, int seat, int knownEventTicks) {
        if (!canRead(header, frames)) {
            throw new MalformedException("a snapshot builds on one that never came");
        }
        baseline.set(header.tick, frames.at(header.baseTick()), frames.at(header.olderTick()));
        state.clear(header.tick);
        for (int range = 0; range < SnapshotWriter.RANGES; range++) {
            DeltaReader reader = SnapshotWriter.isOwnRange(range, seat) ? forOwner : forOthers;
            reader.read(in, state, SnapshotWriter.rangeStart(range), SnapshotWriter.rangeEnd(range));
        }
        events.clear(header.tick);
        eventCodes.read(in, events, seat);
        in.expectEnd();
        Frame frame = frames.slotFor(header.tick);
        merge(frame, knownEventTicks);
        return frame;
    }

    /** The ticks of the events in the last snapshot, in the same form. */
    public int eventTicks() {
        int ticks = 0;
        for (int row = 0; row < events.rows(); row++) {
            ticks |= 1 << ageOfEvent(row);
        }
        return ticks;
    }

    /** Gives each event an id of its seat. Only the backlog of an outage has more than fit, and its oldest are dropped. */
    private void merge(Frame frame, int knownEventTicks) {
        frame.clear(state.tick());
        int stateRow = 0;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            int nextId = Ids.predictedEnd(seat);
            for (; stateRow < state.rows() && state.entity(stateRow) < nextId; stateRow++) {
                frame.copyRow(state, stateRow);
            }
            for (int row = 0; row < events.rows() && nextId < Ids.avatar(seat + 1); row++) {
                if (Ids.seatOf(events.entity(row)) == seat && (knownEventTicks & (1 << ageOfEvent(row))) == 0) {
                    frame.copyRow(events, row, nextId++);
                }
            }
        }
    }

    private int ageOfEvent(int row) {
        return Bits.checked(events.tick() - Events.tickOf(events, row, eventComponent), 0, Integer.SIZE - 1);
    }
}
