package dev.hindsight.engine.net;

/** Which mechanisms are on. All are, except in a simulation or the lab. They may change between ticks. */
public final class Switches {
    /** Rolls back and resimulates on every tick, and compares. */
    public boolean syncTest;

    private int off;

    public boolean isOn(Mechanism mechanism) {
        return (off & (1 << mechanism.ordinal())) == 0;
    }

    public void set(Mechanism mechanism, boolean on) {
        int bit = 1 << mechanism.ordinal();
        off = on ? off & ~bit : off | bit;
    }
}
