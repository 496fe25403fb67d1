package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;

/**
 * Writes a snapshot's entities: the level's range of ids, then each seat's. All ranges but the reader's own are the
 * same for every reader with the same baseline, so they are coded once and copied.
 */
public final class SnapshotWriter {
    static final int RANGES = 1 + Ids.SEATS;

    private final DeltaWriter forAll;
    private final DeltaWriter forOwner;
    private final Baseline baseline;
    private final BitWriter shared = new BitWriter();

    /** The bit at which each range starts in what is shared, and then where the last one ends. */
    private final int[] starts = new int[RANGES + 1];

    private int sharedTick = Frame.NO_TICK;
    private int sharedBaseAge;
    private boolean sharedSloped;

    public SnapshotWriter(Schema schema) {
        baseline = new Baseline(schema);
        forAll = new DeltaWriter(new Layout(schema, false), baseline);
        forOwner = new DeltaWriter(new Layout(schema, true), baseline);
    }

    /** The ring holds every frame that the header names. The seat is NONE for a spectator. */
    public void write(BitWriter out, SnapshotHeader header, FrameRing frames, int seat) {
        Frame frame = frames.slotFor(header.tick);
        baseline.set(
                header.baseAge == 0 ? null : frames.at(header.tick - header.baseAge),
                header.sloped ? frames.at(header.tick - 2) : null);
        if (sharedTick != header.tick || sharedBaseAge != header.baseAge || sharedSloped != header.sloped) {
            shared.reset();
            for (int range = 0; range < RANGES; range++) {
                forAll.write(shared, frame, rangeStart(range), rangeStart(range + 1));
                starts[range + 1] = shared.bitCount();
            }
            sharedTick = header.tick;
            sharedBaseAge = header.baseAge;
            sharedSloped = header.sloped;
        }
        if (seat == Ids.NONE) {
            out.append(shared, 0, starts[RANGES]);
            return;
        }
        int own = rangeOf(seat);
        out.append(shared, 0, starts[own]);
        forOwner.write(out, frame, rangeStart(own), rangeStart(own + 1));
        out.append(shared, starts[own + 1], starts[RANGES]);
    }

    static int rangeStart(int range) {
        return range == 0 ? 0 : Ids.avatar(range - 1);
    }

    static boolean isOwnRange(int range, int seat) {
        return seat != Ids.NONE && range == rangeOf(seat);
    }

    private static int rangeOf(int seat) {
        return seat + 1;
    }
}
