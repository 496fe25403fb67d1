package dev.hindsight.client.present.frame;

/** Smoothing that looks the same at any frame rate. */
public final class Easing {
    private Easing() {}

    public static double toward(double value, double target, double perSecond, double seconds) {
        return target + (value - target) * Math.exp(-perSecond * seconds);
    }

    /** The same angle, from -π to π. */
    public static double wrap(double radians) {
        return radians - 2 * Math.PI * Math.floor(radians / (2 * Math.PI) + 0.5);
    }
}
