package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.interest.Disclosure;
import dev.hindsight.engine.interest.Interest;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.Detail;
import dev.hindsight.engine.wire.SnapshotHeader;
import dev.hindsight.engine.wire.SnapshotReader;
import dev.hindsight.engine.wire.SnapshotWriter;
import org.jspecify.annotations.Nullable;

/**
 * Frames of consecutive ticks as snapshots, each against the two before it. It is far shorter than the replay format,
 * but only the same build can read it. One object either writes a chain or reads it.
 */
public final class FrameChain {
    private final Schema schema;

    private final Detail others;
    private final int seat;
    private final FrameRing frames;
    private final Disclosure disclosure;
    private final SnapshotHeader header = new SnapshotHeader();
    private final BitWriter out = new BitWriter();
    private final BitReader in = new BitReader();
    private @Nullable SnapshotWriter writer;
    private @Nullable SnapshotReader reader;
    private int length;

    private FrameChain(Schema schema, int seat, Detail others) {
        this.schema = schema;
        this.seat = seat;
        this.others = others;

        frames = new FrameRing(schema, 3);
        disclosure = new Disclosure(schema, 3);
    }

    /** With all that a recording holds. */
    public static FrameChain ofEveryone(Schema schema) {
        return new FrameChain(schema, Ids.NONE, Detail.RECORDED);
    }

    /** With what it takes to look through the eyes of one seat, or of NONE. */
    public static FrameChain through(Schema schema, int seat) {
        return new FrameChain(schema, seat, Detail.PUBLIC);
    }

    /** The next frame builds on none before it, so a reader can start there. */
    public void restart() {
        length = 0;
    }

    public byte[] write(Frame frame) {
        disclosure.showAll(frame);
        return code(frame);
    }

    /** Writes only what the game allows. The world is that of the frame. */
    public byte[] write(World world, Frame frame, Interest interest, int leadTicks) {
        disclosure.show(world, frame, interest, leadTicks);
        return code(frame);
    }

    private byte[] code(Frame frame) {
        writer = writer == null ? new SnapshotWriter(schema, Detail.RECORDED, others) : writer;
        frames.slotFor(frame.tick()).copyFrom(frame);
        out.reset().bits(length, 2);
        chain(frame.tick());
        writer.write(out, header, frames, disclosure, seat, 1);
        return out.toBytes();
    }

    /** The frame is valid until the next call. Of the events, it holds those of its own tick. */
    public Frame read(byte[] bytes, int tick) {
        reader = reader == null ? new SnapshotReader(schema, Detail.RECORDED, others) : reader;
        length = in.reset(bytes).bits(0, 2);
        chain(tick);
        return reader.read(in, header, frames, seat, 0);
    }

    private void chain(int tick) {
        header.tick = tick;
        header.baseAge = length > 0 ? 1 : 0;
        header.olderGap = length > 1 ? 1 : 0;
        length = Math.min(length + 1, 2);
    }
}
