package dev.hindsight.lab.watch;

/** How a game felt, as running totals: to one client, or added up over several. */
public final class Feel {
    public int keys;
    public double keyDelayMs;

    /** Drawn frames in which another hero was on the move, and those of them in which one stood still or jumped. */
    public int movingFrames;

    public int stutterFrames;

    /** Rollbacks that moved the client's own hero, and by how much in all. */
    public int corrections;

    public double correctedMetres;

    public Feel plus(Feel other) {
        return combined(other, 1);
    }

    public Feel since(Feel earlier) {
        return combined(earlier, -1);
    }

    public Feel copy() {
        return combined(this, 0);
    }

    private Feel combined(Feel other, int factor) {
        Feel sum = new Feel();
        sum.keys = keys + factor * other.keys;
        sum.keyDelayMs = keyDelayMs + factor * other.keyDelayMs;
        sum.movingFrames = movingFrames + factor * other.movingFrames;
        sum.stutterFrames = stutterFrames + factor * other.stutterFrames;
        sum.corrections = corrections + factor * other.corrections;
        sum.correctedMetres = correctedMetres + factor * other.correctedMetres;
        return sum;
    }

    public double inputDelayMs() {
        return Measured.ratio(keyDelayMs, keys);
    }

    public double stutter() {
        return Measured.ratio(stutterFrames, movingFrames);
    }

    public double correctionMetres() {
        return Measured.ratio(correctedMetres, corrections);
    }
}
