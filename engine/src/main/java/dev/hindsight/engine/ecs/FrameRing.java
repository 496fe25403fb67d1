package dev.hindsight.engine.ecs;

import org.jspecify.annotations.Nullable;

/** The frames of the last few ticks, reused in turn. */
public final class FrameRing {
    private final Frame[] frames;

    public FrameRing(Schema schema, int capacity) {
        frames = new Frame[capacity];
        for (int slot = 0; slot < capacity; slot++) {
            frames[slot] = new Frame(schema);
        }
    }

    /** The frame to overwrite with this tick. */
    public Frame slotFor(int tick) {
        return frames[Math.floorMod(tick, frames.length)];
    }

    public @Nullable Frame at(int tick) {
        Frame frame = slotFor(tick);
        return tick != Frame.NO_TICK && frame.tick() == tick ? frame : null;
    }
}
