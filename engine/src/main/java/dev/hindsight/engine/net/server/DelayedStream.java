package dev.hindsight.engine.net.server;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.interest.Disclosure;
import dev.hindsight.engine.wire.SnapshotHeader;
import dev.hindsight.engine.wire.SnapshotWriter;

/** The frames that spectators share. They come late, so that watching from a second tab tells a player nothing of use. */
public final class DelayedStream {
    final FrameRing frames;
    final Disclosure disclosure;
    final SnapshotWriter writer;
    int newestTick = Frame.NO_TICK;

    public DelayedStream(Schema schema) {
        frames = new FrameRing(schema, SnapshotHeader.MAX_BASE_AGE + 1);
        disclosure = new Disclosure(schema, SnapshotHeader.MAX_BASE_AGE + 1);
        writer = new SnapshotWriter(schema);
    }

    /** Copies the next frame to be shown. */
    public void show(Frame frame) {
        newestTick = frame.tick();
        frames.slotFor(newestTick).copyFrom(frame);
        disclosure.showAll(frame);
    }
}
