package dev.hindsight.engine.wire;

/** What comes before a snapshot's entities: which frames it builds on, and how the client's inputs are arriving. */
public final class SnapshotHeader {
    /** A base is less than this many ticks old, or the snapshot is whole. */
    public static final int MAX_BASE_AGE = 63;

    public static final int MAX_EARLY_MS = 4000;

    public int tick;
    /** 0 for a whole snapshot. */
    public int baseAge;
    /** The reader also holds the frame before the base, and the base is one tick old. */
    public boolean sloped;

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
        boolean steady = bits.flag(sloped);
        sloped = steady;
        baseAge = steady ? 1 : bits.count(baseAge, 2, MAX_BASE_AGE);
        tick = baseAge == 0 ? bits.ranged(tick, 0, Integer.MAX_VALUE) : bits.shortTick(tick, 10, nearTick);
        starved = bits.flag(starved);
        hasFeedback = bits.flag(hasFeedback);
        if (hasFeedback) {
            confirmedTick = tick + bits.signed(confirmedTick - tick, 1);
            earlyMs = Bits.checked(bits.signed(earlyMs, 4), -MAX_EARLY_MS, MAX_EARLY_MS);
        }
    }
}
