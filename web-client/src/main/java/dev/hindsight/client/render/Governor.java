package dev.hindsight.client.render;

/** Lowers the quality by steps while frames come too slowly, and raises it again once they are fast for long. */
public final class Governor {
    private static final double[] SCALES = {1, 1, 0.8, 0.65, 0.5, 0.4};
    private static final double SLOW_MS = 36;
    private static final double FAST_MS = 17.5;
    private static final double WINDOW_MS = 2000;

    /** Longer than this is a hidden tab or a load, and says nothing of the GPU. */
    private static final double PAUSE_MS = 1000;

    /** A software GPU is never fast enough for fine drawing. */
    private final int bestStep;

    private int step;
    private double windowMs;
    private int frames;
    private int fastWindows;

    /** Grows with each climb that fails, so that a borderline GPU does not flicker between two steps. */
    private int fastWindowsNeeded = 8;

    private boolean climbedLast;

    public Governor(boolean accelerated) {
        bestStep = accelerated ? 0 : 1;
        step = bestStep;
    }

    public void frameTook(double ms) {
        if (ms > PAUSE_MS) {
            return;
        }
        windowMs += ms;
        frames++;
        if (windowMs < WINDOW_MS) {
            return;
        }
        double meanMs = windowMs / frames;
        windowMs = 0;
        frames = 0;
        fastWindows = meanMs < FAST_MS ? fastWindows + 1 : 0;
        if (meanMs > SLOW_MS && step < SCALES.length - 1) {
            step++;
            fastWindowsNeeded = Math.min((climbedLast ? 4 : 1) * fastWindowsNeeded, 1000);
            climbedLast = false;
        } else if (fastWindows >= fastWindowsNeeded && step > bestStep) {
            step--;
            fastWindows = 0;
            climbedLast = true;
        }
    }

    public boolean allowsFine() {
        return step == 0;
    }

    public double scale() {
        return SCALES[step];
    }
}
