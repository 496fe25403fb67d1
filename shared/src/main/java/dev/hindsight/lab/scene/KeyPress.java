package dev.hindsight.lab.scene;

import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Numbers;

/** One key press on its way to the server and back. A time is infinite until its step is known to come. */
public final class KeyPress {
    private static final double NOT_YET = Double.POSITIVE_INFINITY;

    public final String key;
    public final int tick;

    /** Its input is made, predicted and sent in one go. */
    public final double madeMs;

    /** Messages with this input that were lost before one got through. */
    public int copiesLost;

    public double bufferedMs = NOT_YET;
    public double runMs = NOT_YET;

    /** The tick that ran it, which is a later one for a button that came late. */
    public int runTick;

    /** It never ran. {@link #runMs} is then when the server guessed in its place. */
    public boolean missed;

    public double acknowledgedMs = NOT_YET;
    public int snapshotTick;

    /** The length in ticks of the last rollback that covered it; 0 if none did. */
    public int resimulated;

    private final boolean isButton;

    KeyPress(String key, PackedInput input, double nowMs) {
        this.key = key;
        tick = input.tick;
        madeMs = nowMs;
        isButton = input.pressed != 0;
    }

    void carried(double arrivesMs, boolean lost) {
        copiesLost += lost && bufferedMs == NOT_YET ? 1 : 0;
        bufferedMs = Numbers.min(bufferedMs, arrivesMs);
    }

    void served(PackedInput current, PackedInput presses, boolean guessed, double nowMs) {
        boolean runs = isButton ? presses.tick == tick && presses.pressed != 0 : current.tick == tick && !guessed;
        if (runs || current.tick == tick) {
            runMs = nowMs;
            runTick = current.tick;
            missed = !runs;
            acknowledgedMs = NOT_YET;
        }
    }

    void snapshotCame(int ofTick, double nowMs) {
        if (runMs != NOT_YET && acknowledgedMs == NOT_YET && ofTick >= runTick) {
            acknowledgedMs = nowMs;
            snapshotTick = ofTick;
        }
    }

    void rolledBack(int fromTick, int toTick) {
        if (fromTick <= Math.max(tick, snapshotTick) && tick <= toTick) {
            resimulated = toTick - fromTick;
        }
    }
}
