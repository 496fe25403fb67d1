package dev.hindsight.engine.math;

/** A seeded random sequence. {@code java.util.Random} gives other numbers in the browser. */
public final class Dice {
    private final int seed;
    private int rolls;

    public Dice(int seed) {
        this.seed = Hashes.mix(0, seed);
    }

    public int next() {
        return Hashes.mix(seed, Hashes.mix(seed + 1, rolls++));
    }

    /** From 0 to bound - 1. */
    public int below(int bound) {
        return Numbers.floor(Hashes.unit(next()) * bound);
    }

    public double between(double low, double high) {
        return Numbers.lerp(low, high, Hashes.unit(next()));
    }

    public boolean chance(double probability) {
        return Hashes.unit(next()) < probability;
    }
}
