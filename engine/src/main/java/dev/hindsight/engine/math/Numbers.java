package dev.hindsight.engine.math;

/** Stand-ins for the parts of {@code Math} whose ties, signed zeros or overflow differ between targets. */
public final class Numbers {
    private static final double INT_LIMIT = 2_000_000_000;

    private Numbers() {}

    /** Rounds halves up, saturates far inside the range of an int, and gives 0 for NaN. */
    public static int round(double value) {
        return floor(value + 0.5);
    }

    public static int floor(double value) {
        return Double.isNaN(value) ? 0 : (int) Math.floor(clamp(value, -INT_LIMIT, INT_LIMIT));
    }

    public static int ceil(double value) {
        return -floor(-value);
    }

    public static double min(double a, double b) {
        return a < b ? a : b;
    }

    public static double max(double a, double b) {
        return a > b ? a : b;
    }

    public static double clamp(double value, double low, double high) {
        return value < low ? low : value > high ? high : value;
    }

    public static int clamp(int value, int low, int high) {
        return value < low ? low : value > high ? high : value;
    }

    public static double lerp(double from, double to, double fraction) {
        return from + (to - from) * fraction;
    }

    public static double length(double x, double z) {
        return Math.sqrt(x * x + z * z);
    }

    public static double length(double x, double y, double z) {
        return Math.sqrt(x * x + y * y + z * z);
    }
}
