package dev.hindsight.engine.replay;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.FrameRing;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.rewind.History;

/** Decodes the ticks of a recording around a playhead, into frames and a history like a live client's. */
public final class Timeline {
    /** How far behind the playhead a view may look. */
    static final int BEHIND_TICKS = 100;

    private static final int CAPACITY = 128;

    public final History history;
    private final Recording recording;
    private final Translation translation;
    private final StoredState state;
    private final FrameRing frames;
    private final World scratch;
    private int oldestTick;
    private int decodedTick = Frame.NO_TICK;

    public Timeline(GameDefinition game, Recording recording) {
        this.recording = recording;
        history = game.newHistory(CAPACITY);
        translation = new Translation(recording.schema(), game.schema());
        state = new StoredState(recording.schema());
        frames = new FrameRing(game.schema(), CAPACITY);
        scratch = game.newWorld(history);
    }

    /** Makes a tick ready, with those before it. */
    public void reach(int tick) {
        int from = Math.max(tick - BEHIND_TICKS, recording.firstTick());
        if (decodedTick == Frame.NO_TICK || from < oldestTick || from > decodedTick) {
            int key = from;
            while (!recording.isKey(key)) {
                key--;
            }
            for (; key < from; key++) {
                recording.apply(key, state);
            }
            decodedTick = from - 1;
            oldestTick = from;
        }
        while (decodedTick < tick) {
            recording.apply(++decodedTick, state);
            translation.load(state, decodedTick, frames.slotFor(decodedTick));
            Frames.restore(scratch, frames.slotFor(decodedTick));
            history.recordAll(scratch);
            oldestTick = Math.max(oldestTick, decodedTick - CAPACITY + 1);
        }
    }

    /** The nearest tick that is ready. */
    Frame frame(int tick) {
        return frames.slotFor(Numbers.clamp(tick, oldestTick, decodedTick));
    }

    /** A ready tick as a world, valid until the next call of any method. */
    public World world(int tick) {
        Frames.restore(scratch, frame(tick));
        return scratch;
    }
}
