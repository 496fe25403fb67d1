package dev.hindsight.net;

import dev.hindsight.ecs.Frame;
import dev.hindsight.ecs.FrameRing;
import dev.hindsight.ecs.Frames;
import dev.hindsight.ecs.World;
import dev.hindsight.game.Game;
import dev.hindsight.game.rewind.History;
import dev.hindsight.wire.BitReader;
import dev.hindsight.wire.SnapshotHeader;
import dev.hindsight.wire.SnapshotReader;
import org.jspecify.annotations.Nullable;

/** A client's decoded snapshots, and the world that the newest one describes. */
final class Snapshots {
    /** The server's word, with nothing predicted. */
    final World world;

    final SnapshotHeader header = new SnapshotHeader();
    private final Terms terms;
    private final History history;
    private final FrameRing frames;
    private final SnapshotReader reader;
    /** A copy of what the world holds, since a long gap can reuse its place in the ring. */
    private final Frame restored;

    private int newestTick = Frame.NO_TICK;

    Snapshots(Game game, Terms terms, History history) {
        this.terms = terms;
        this.history = history;
        world = game.newWorld(terms.level(), terms.seed(), history);
        frames = new FrameRing(game.schema, InputRing.CAPACITY);
        reader = new SnapshotReader(game.schema);
        restored = new Frame(game.schema);
    }

    /** Returns null for one that a newer one has overtaken, or that was meant for an earlier seat. */
    @Nullable
    Frame receive(BitReader in) {
        header.code(in, Math.max(newestTick, terms.firstTick()));
        boolean hasNoBase = header.baseAge != 0 && newestTick == Frame.NO_TICK;
        if (header.tick <= newestTick || header.tick < terms.firstTick() || hasNoBase) {
            return null;
        }
        Frame frame = reader.read(in, header, frames, terms.seat());
        newestTick = frame.tick();
        Frames.restoreChanges(world, restored, frame);
        restored.copyFrom(frame);
        return frame;
    }

    /** Writes the newest snapshot over whatever was predicted for its tick. */
    void remember() {
        history.recordAll(world);
    }

    int newestTick() {
        return newestTick;
    }

    /** The snapshot of a tick, or else the newest. */
    Frame atOrNewest(int tick) {
        Frame frame = frames.at(tick);
        return frame != null ? frame : frames.slotFor(newestTick);
    }
}
