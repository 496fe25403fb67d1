package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Schema;

/** Reads what {@link SnapshotWriter} wrote. */
public final class SnapshotReader {
    private final DeltaReader forAll;
    private final DeltaReader forOwner;
    private final Baseline baseline;

    public SnapshotReader(Schema schema) {
        baseline = new Baseline(schema);
        forAll = new DeltaReader(new Layout(schema, false), baseline);
        forOwner = new DeltaReader(new Layout(schema, true), baseline);
    }

    /** Decodes the header's frame into the ring, and returns it. */
    public Frame read(BitReader in, SnapshotHeader header, FrameRing frames, int seat) {
        Frame base = header.baseAge == 0 ? null : frames.at(header.tick - header.baseAge);
        Frame older = header.sloped ? frames.at(header.tick - 2) : null;
        if ((header.baseAge != 0 && base == null) || (header.sloped && older == null)) {
            throw new MalformedException("a snapshot builds on one that never came");
        }
        baseline.set(base, older);
        Frame frame = frames.slotFor(header.tick);
        frame.clear(header.tick);
        for (int range = 0; range < SnapshotWriter.RANGES; range++) {
            DeltaReader reader = SnapshotWriter.isOwnRange(range, seat) ? forOwner : forAll;
            reader.read(in, frame, SnapshotWriter.rangeStart(range), SnapshotWriter.rangeStart(range + 1));
        }
        in.expectEnd();
        return frame;
    }
}
