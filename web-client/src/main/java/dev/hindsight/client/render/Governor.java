package dev.hindsight.client.render;

/** Lowers the quality by steps while frames come too slowly, and raises it again once they are fast for long. */
public final class Governor {
    private static final double[] SCALES = {1, 1, 0.8, 0.65, 0.5, 0.4};
    private static final double SLOW_MS = 36;
    private static final double FAST_MS = 17.5;
    private static final double WINDOW_MS = 2000;

    /** Longer than this is a hidden tab or a load, and says nothing of the GPU. */
    private static final double PAUSE_MS = 1000;

    private int step;
    private double windowMs;
    private int frames;
    private int fastWindows;

    /** Doubles with each step down, so that a borderline GPU does not flicker between two steps. */
    private int fastWindowsNeeded = 4;

    public Governor(boolean accelerated) {
        step = accelerated ? 0 : 1;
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
            fastWindowsNeeded = Math.min(2 * fastWindowsNeeded, 1000);
        } else if (fastWindows >= fastWindowsNeeded && step > 1) {
            step--;
            fastWindows = 0;
        }
    }

    public boolean allowsFine() {
        return step == 0;
    }

    public double scale() {
        return SCALES[step];
    }
}
