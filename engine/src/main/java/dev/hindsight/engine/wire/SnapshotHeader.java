package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;

/** What comes before a snapshot's entities: which frames it builds on, and how the client's inputs are arriving. */
public final class SnapshotHeader {
    /** A base is less than this many ticks old, or the snapshot is whole. */
    public static final int MAX_BASE_AGE = 63;

    public static final int MAX_OLDER_GAP = 4;

    public static final int MAX_EARLY_MS = 4000;

    /** A snapshot that sat in a stalled connection for half a minute is still known to be old. */
    private static final int TICK_BITS = 12;

    public int tick;
    /** 0 for a whole snapshot. */
    public int baseAge;
    /** The reader also holds the frame this many ticks before the base, which gives each field its speed; 0 for none. */
    public int olderGap;

    /** Whether inputs have arrived lately. The next two fields count only then. */
    public boolean hasFeedback;
    /** The server needs no input up to this tick again. */
    public int confirmedTick;
    /** The least time by which a recent input beat its tick. Negative if it was late. */
    public int earlyMs;
    /** The server guessed the input for this tick. */
    public boolean starved;

    /** {@code nearTick} is the newest tick that the reader knows. */
    public void code(Bits bits, int nearTick) {
        boolean chained = bits.flag(baseAge == 1 && olderGap == 1);
        baseAge = chained ? 1 : bits.count(baseAge, 2, MAX_BASE_AGE);
        olderGap = chained ? 1 : bits.count(olderGap, 1, Math.min(MAX_OLDER_GAP, MAX_BASE_AGE - baseAge));
        tick = baseAge == 0 ? bits.ranged(tick, 0, Integer.MAX_VALUE) : bits.shortTick(tick, TICK_BITS, nearTick);
        starved = bits.flag(starved);
        hasFeedback = bits.flag(hasFeedback);
        if (hasFeedback) {
            confirmedTick = tick + bits.signed(confirmedTick - tick, 1);
            earlyMs = Bits.checked(bits.signed(earlyMs, 4), -MAX_EARLY_MS, MAX_EARLY_MS);
        }
    }

    int baseTick() {
        return baseAge == 0 ? Frame.NO_TICK : tick - baseAge;
    }

    int olderTick() {
        return baseAge == 0 || olderGap == 0 ? Frame.NO_TICK : tick - baseAge - olderGap;
    }
}
