package dev.hindsight.client.present;

/** Smoothing that looks the same at any frame rate. */
final class Easing {
    private Easing() {}

    static double toward(double value, double target, double perSecond, double seconds) {
        return target + (value - target) * Math.exp(-perSecond * seconds);
    }

    /** The same angle, from -π to π. */
    static double wrap(double radians) {
        return radians - 2 * Math.PI * Math.floor(radians / (2 * Math.PI) + 0.5);
    }
}
