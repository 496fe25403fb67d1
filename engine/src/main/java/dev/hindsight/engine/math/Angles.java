package dev.hindsight.engine.math;

import org.joml.Vector3d;

/**
 * Angles as ints, 65,536 to the turn, with trigonometry built from the four exact operations. Yaw is 0 along -z and
 * grows to the left. Pitch grows upward.
 */
public final class Angles {
    public static final int TURN = 1 << 16;
    public static final int HALF = TURN / 2;
    public static final int QUARTER = TURN / 4;
    private static final double RADIANS_PER_UNIT = 2 * Math.PI / TURN;

    private Angles() {}

    /** The same direction, from -HALF to HALF - 1. */
    public static int wrap(int angle) {
        return (angle << 16) >> 16;
    }

    public static int fromDegrees(double degrees) {
        return Numbers.round(degrees * TURN / 360);
    }

    public static int fromRadians(double radians) {
        return Numbers.round(radians / RADIANS_PER_UNIT);
    }

    public static double toRadians(int angle) {
        return angle * RADIANS_PER_UNIT;
    }

    public static double sin(int angle) {
        int folded = wrap(angle);
        if (folded > QUARTER) {
            folded = HALF - folded;
        } else if (folded < -QUARTER) {
            folded = -HALF - folded;
        }
        double x = toRadians(folded);
        double square = x * x;
        // Taylor's series from its last term, with constant factors, since a division takes as long as ten products.
        double series = 1 - square * (1.0 / (18 * 19));
        series = 1 - series * square * (1.0 / (16 * 17));
        series = 1 - series * square * (1.0 / (14 * 15));
        series = 1 - series * square * (1.0 / (12 * 13));
        series = 1 - series * square * (1.0 / (10 * 11));
        series = 1 - series * square * (1.0 / (8 * 9));
        series = 1 - series * square * (1.0 / (6 * 7));
        series = 1 - series * square * (1.0 / (4 * 5));
        series = 1 - series * square * (1.0 / (2 * 3));
        return x * series;
    }

    public static double cos(int angle) {
        return sin(angle + QUARTER);
    }

    /** The angle from the x axis to the point (x, y); 0 at the origin. */
    public static int atan2(double y, double x) {
        double run = Math.abs(x);
        double rise = Math.abs(y);
        if (run == 0 && rise == 0) {
            return 0;
        }
        int angle = rise <= run ? atanOfSlope(rise / run) : QUARTER - atanOfSlope(run / rise);
        if (x < 0) {
            angle = HALF - angle;
        }
        return wrap(y < 0 ? -angle : angle);
    }

    public static int yawOf(double dx, double dz) {
        return atan2(-dx, -dz);
    }

    public static int pitchOf(double dx, double dy, double dz) {
        return atan2(dy, Numbers.length(dx, dz));
    }

    public static Vector3d direction(int yaw, int pitch, Vector3d out) {
        double level = cos(pitch);
        return out.set(-sin(yaw) * level, sin(pitch), -cos(yaw) * level);
    }

    private static int atanOfSlope(double slope) {
        // Halving the angle first makes a short series precise enough.
        double x = slope / (1 + Math.sqrt(1 + slope * slope));
        double series = 0;
        for (int n = 13; n >= 1; n -= 2) {
            series = 1.0 / n - series * x * x;
        }
        return fromRadians(2 * x * series);
    }
}
