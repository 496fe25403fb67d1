package dev.hindsight.room;

/** A token bucket, counted in ticks. */
final class Allowance {
    private final int burst;
    private final int ticksEach;
    private int paidUntilTick;

    Allowance(int burst, int ticksEach) {
        this.burst = burst;
        this.ticksEach = ticksEach;
    }

    boolean take(int tick) {
        int owed = Math.max(paidUntilTick - tick, 0) + ticksEach;
        if (owed > burst * ticksEach) {
            return false;
        }
        paidUntilTick = tick + owed;
        return true;
    }
}
