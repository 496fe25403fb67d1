package dev.hindsight.wire;

import dev.hindsight.ecs.Frame;
import dev.hindsight.ecs.FrameRing;
import dev.hindsight.ecs.Ids;
import dev.hindsight.ecs.Schema;

/**
 * Writes a snapshot's entities: the level's range of ids, then each seat's. All ranges but the reader's own are the
 * same for every reader with the same baseline, so they are coded once and copied.
 */
public final class SnapshotWriter {
    static final int RANGES = 1 + Ids.SEATS;

    private final DeltaWriter forAll;
    private final DeltaWriter forOwner;
    private final Baseline baseline;
    private final BitWriter[] shared = new BitWriter[RANGES];
    private int sharedTick = Frame.NO_TICK;
    private int sharedBaseAge;
    private boolean sharedSloped;

    public SnapshotWriter(Schema schema) {
        baseline = new Baseline(schema);
        forAll = new DeltaWriter(new Layout(schema, false), baseline);
        forOwner = new DeltaWriter(new Layout(schema, true), baseline);
        for (int range = 0; range < RANGES; range++) {
            shared[range] = new BitWriter();
        }
    }

    /** The ring holds every frame that the header names. The seat is NONE for a spectator. */
    public void write(BitWriter out, SnapshotHeader header, FrameRing frames, int seat) {
        Frame frame = frames.slotFor(header.tick);
        baseline.set(
                header.baseAge == 0 ? null : frames.at(header.tick - header.baseAge),
                header.sloped ? frames.at(header.tick - 2) : null);
        if (sharedTick != header.tick || sharedBaseAge != header.baseAge || sharedSloped != header.sloped) {
            for (int range = 0; range < RANGES; range++) {
                forAll.write(shared[range].reset(), frame, rangeStart(range), rangeStart(range + 1));
            }
            sharedTick = header.tick;
            sharedBaseAge = header.baseAge;
            sharedSloped = header.sloped;
        }
        for (int range = 0; range < RANGES; range++) {
            if (isOwnRange(range, seat)) {
                forOwner.write(out, frame, rangeStart(range), rangeStart(range + 1));
            } else {
                out.append(shared[range]);
            }
        }
    }

    static int rangeStart(int range) {
        return range == 0 ? 0 : Ids.hero(range - 1);
    }

    static boolean isOwnRange(int range, int seat) {
        return seat != Ids.NONE && range == seat + 1;
    }
}
