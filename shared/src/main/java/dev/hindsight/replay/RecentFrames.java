package dev.hindsight.replay;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.replay.FrameChain;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the last few seconds of a match, coded once, for reels and for spectators. */
public final class RecentFrames {
    public static final int MAX_DELAY_TICKS = seconds(10);

    private static final int KEY_TICKS = 32;
    private static final int KEPT_TICKS = MAX_DELAY_TICKS + 2 * KEY_TICKS;

    private final FrameChain chain;
    private final byte[][] frames = new byte[KEPT_TICKS][];
    private final List<Reel> growing = new ArrayList<>();
    private final FrameChain delayed;
    private int firstTick = Frame.NO_TICK;
    private int delayedTick = Frame.NO_TICK;

    public RecentFrames(Schema schema) {
        chain = FrameChain.ofEveryone(schema);
        delayed = FrameChain.ofEveryone(schema);
    }

    /** Call it for every tick, in order. */
    public void record(Frame frame) {
        firstTick = firstTick == Frame.NO_TICK ? frame.tick() : firstTick;
        if ((frame.tick() - firstTick) % KEY_TICKS == 0) {
            chain.restart();
        }
        byte[] bytes = chain.write(frame);
        frames[frame.tick() % KEPT_TICKS] = bytes;
        for (int index = growing.size() - 1; index >= 0; index--) {
            growing.get(index).frames.add(bytes);
            if (frame.tick() >= growing.get(index).endTick) {
                growing.remove(index);
            }
        }
    }

    /** A past frame, valid until the next call; null before the first. It is quickest for one tick after another. */
    public @Nullable Frame at(int tick) {
        Frame frame = null;
        for (int next = tick == delayedTick + 1 ? tick : tick - (tick - firstTick) % KEY_TICKS;
                next <= tick && firstTick != Frame.NO_TICK && tick >= firstTick;
                next++) {
            frame = delayed.read(frames[next % KEPT_TICKS], next);
            delayedTick = next;
        }
        return frame;
    }

    /** Starts the reel of a kill on the last recorded tick. */
    public Reel reelOf(Kill kill, List<String> names) {
        int startTick = Math.max(kill.tick() - Reel.TICKS_BEFORE, firstTick);
        int wanted = Math.max(startTick - Reel.LEAD_IN_TICKS, firstTick);
        Reel reel = new Reel(kill, names, wanted - (wanted - firstTick) % KEY_TICKS, startTick);
        for (int tick = reel.firstTick; tick <= kill.tick(); tick++) {
            reel.frames.add(frames[tick % KEPT_TICKS]);
        }
        growing.add(reel);
        return reel;
    }
}
