package dev.hindsight.engine.math;

/** A 32-bit mixing hash, for state hashes and for randomness that both sides can predict. */
public final class Hashes {
    private Hashes() {}

    /** The two arguments enter differently, or seed 1 of seat 2 would equal seed 2 of seat 1. */
    public static int mix(int hash, int value) {
        int mixed = ((hash * 0x2C1B3C6D) ^ value) * 0x9E3779B1 + 0x7F4A7C15;
        mixed = (mixed ^ (mixed >>> 16)) * 0x85EBCA6B;
        mixed = (mixed ^ (mixed >>> 13)) * 0xC2B2AE35;
        return mixed ^ (mixed >>> 16);
    }

    /** Maps a hash evenly to [0, 1). */
    public static double unit(int hash) {
        return (hash >>> 8) / (double) (1 << 24);
    }

    /** Eight lower-case hex digits. */
    public static String hex(int hash) {
        StringBuilder digits = new StringBuilder();
        for (int shift = 28; shift >= 0; shift -= 4) {
            digits.append("0123456789abcdef".charAt((hash >>> shift) & 15));
        }
        return digits.toString();
    }
}
