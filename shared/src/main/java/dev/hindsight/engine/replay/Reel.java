package dev.hindsight.engine.replay;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.replay.Kill;
import java.util.ArrayList;
import java.util.List;

/** A few seconds around a kill, in the form of a replay file with no map. It grows until its last tick is recorded. */
public final class Reel {
    public static final int TICKS_BEFORE = seconds(7);
    public static final int TICKS = seconds(8);

    public final Kill kill;
    public final int startTick;
    public final int endTick;
    /** The file's bytes, in pieces. */
    public final List<byte[]> chunks = new ArrayList<>();

    boolean complete;

    Reel(Kill kill, int startTick) {
        this.kill = kill;
        this.startTick = startTick;
        endTick = kill.tick() + TICKS - TICKS_BEFORE;
    }

    public boolean isComplete() {
        return complete;
    }
}
