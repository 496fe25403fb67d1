package dev.hindsight.bot.nav;

import dev.hindsight.engine.math.Numbers;

/**
 * Gets a bot past what the graph does not know: a platform, the cart, an ice wall. A bot that makes no headway jumps, and
 * if that does not help it goes sideways, the other way and for longer each time.
 */
final class Detour {
    private static final int PATIENCE_TICKS = 24;
    private static final double HEADWAY = 0.7;
    private static final int SIDESTEP_TICKS = 14;
    private static final int MOST_FAILURES = 6;
    private static final int FORGET_TICKS = 190;

    private double markX;
    private double markZ;
    private int markTick;
    private int failures;
    private int failureTick;
    private int sidestepTicksLeft;

    void restart(int tick, double x, double z) {
        markTick = tick;
        markX = x;
        markZ = z;
    }

    /** Amends the steering. True when a detour has just ended, and the path should be found again. */
    boolean amend(int tick, double x, double z, Steering out) {
        if (sidestepTicksLeft > 0) {
            double side = failures % 2 == 0 ? 1 : -1;
            out.head(-out.dz * side + out.dx * 0.2, out.dx * side + out.dz * 0.2);
            restart(tick, x, z);
            return --sidestepTicksLeft == 0;
        }
        if ((out.dx == 0 && out.dz == 0) || Numbers.length(x - markX, z - markZ) > HEADWAY) {
            restart(tick, x, z);
        } else if (tick - markTick >= PATIENCE_TICKS) {
            failures = tick - failureTick > FORGET_TICKS ? 0 : (failures + 1) % MOST_FAILURES;
            failureTick = tick;
            sidestepTicksLeft = failures * SIDESTEP_TICKS;
            out.jump = true;
            restart(tick, x, z);
        }
        return false;
    }
}
