package dev.hindsight.server.load;

import dev.hindsight.engine.net.client.NetStats;

/** Sums over clients. Shots and kills are those of the whole room, and only its predicting client counts them. */
record Counts(
        double snapshots,
        double downBytes,
        double upBytes,
        double reelBytes,
        double starvedTicks,
        int shots,
        int kills) {
    static final Counts NONE = new Counts(0, 0, 0, 0, 0, 0, 0);

    static Counts of(NetStats stats, double reelBytes, int shots, int kills) {
        return new Counts(stats.snapshots, stats.bytesDown, stats.bytesUp, reelBytes, stats.starvedTicks, shots, kills);
    }

    Counts plus(Counts other) {
        return add(1, other);
    }

    Counts minus(Counts other) {
        return add(-1, other);
    }

    private Counts add(int sign, Counts other) {
        return new Counts(
                snapshots + sign * other.snapshots,
                downBytes + sign * other.downBytes,
                upBytes + sign * other.upBytes,
                reelBytes + sign * other.reelBytes,
                starvedTicks + sign * other.starvedTicks,
                shots + sign * other.shots,
                kills + sign * other.kills);
    }
}
