package dev.hindsight.replay;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import java.util.ArrayList;
import java.util.List;

/** A few seconds around a kill, as a chain of everyone's frames. It grows until its last tick is recorded. */
public final class Reel {
    public static final int TICKS_BEFORE = seconds(7);
    public static final int TICKS = seconds(8);

    /** A reel holds this much more at its start, or a little over, since its first frames are drawn from the killer's past. */
    public static final int LEAD_IN_TICKS = 20;

    public final Kill kill;

    /** By seat, at the time of the kill. */
    public final List<String> names;

    /** The tick of the first frame. */
    public final int firstTick;

    /** What is shown. */
    public final int startTick;

    public final int endTick;

    public final List<byte[]> frames = new ArrayList<>();

    Reel(Kill kill, List<String> names, int firstTick, int startTick) {
        this.kill = kill;
        this.names = names;
        this.firstTick = firstTick;
        this.startTick = startTick;
        endTick = kill.tick() + TICKS - TICKS_BEFORE;
    }

    /** The last that has been recorded so far. */
    public int lastTick() {
        return firstTick + frames.size() - 1;
    }
}
