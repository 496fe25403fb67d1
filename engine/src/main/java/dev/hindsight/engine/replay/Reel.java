package dev.hindsight.engine.replay;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import java.util.ArrayList;
import java.util.List;

/** A few seconds around a marker, in the form of a replay file with no map. It grows until its last tick is recorded. */
public final class Reel {
    public static final int TICKS_BEFORE = seconds(7);
    public static final int TICKS = seconds(8);

    public final Marker marker;
    public final int startTick;
    public final int endTick;
    /** The file's bytes, in pieces. */
    public final List<byte[]> chunks = new ArrayList<>();

    boolean complete;

    Reel(Marker marker, int startTick) {
        this.marker = marker;
        this.startTick = startTick;
        endTick = marker.tick() + TICKS - TICKS_BEFORE;
    }

    public boolean isComplete() {
        return complete;
    }
}
