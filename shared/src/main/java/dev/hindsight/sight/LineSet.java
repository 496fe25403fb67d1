package dev.hindsight.sight;

import dev.hindsight.engine.math.Numbers;

/**
 * The straight lines between two boxes, seen along one axis. A line is the pair of its coordinates at the two ends, so
 * the set is a convex polygon, and an opening that the lines must pass through cuts that polygon twice.
 */
final class LineSet {
    private static final int MAX_CORNERS = 24;

    /** Set by {@link #spanAt}. */
    double low;

    double high;

    private double[] corners = new double[2 * MAX_CORNERS];
    private double[] spare = new double[2 * MAX_CORNERS];
    private int length;

    void reset(double nearLow, double nearHigh, double farLow, double farHigh) {
        length = 0;
        add(nearLow, farLow);
        add(nearHigh, farLow);
        add(nearHigh, farHigh);
        add(nearLow, farHigh);
    }

    boolean isEmpty() {
        return length == 0;
    }

    /** Finds where the lines lie at a share of their way. */
    void spanAt(double share) {
        low = Double.POSITIVE_INFINITY;
        high = Double.NEGATIVE_INFINITY;
        for (int at = 0; at < length; at += 2) {
            double value = Numbers.lerp(corners[at], corners[at + 1], share);
            low = Numbers.min(low, value);
            high = Numbers.max(high, value);
        }
    }

    /** Keeps the lines that pass through an opening, at the share that {@link #spanAt} was last given. */
    void keepWithin(double share, double from, double to) {
        if (from > low) {
            cut(share, from, 1);
        }
        if (to < high) {
            cut(share, to, -1);
        }
    }

    /** Leaving out a cut only keeps more lines, which is the safe side. */
    private void cut(double share, double edge, int side) {
        if (length >= corners.length - 4) {
            return;
        }
        double[] before = corners;
        int count = length;
        corners = spare;
        spare = before;
        length = 0;
        for (int at = 0; at < count; at += 2) {
            int next = (at + 2) % count;
            double here = side * (Numbers.lerp(before[at], before[at + 1], share) - edge);
            double there = side * (Numbers.lerp(before[next], before[next + 1], share) - edge);
            if (here >= 0) {
                add(before[at], before[at + 1]);
            }
            if ((here >= 0) != (there >= 0)) {
                double part = here / (here - there);
                add(Numbers.lerp(before[at], before[next], part), Numbers.lerp(before[at + 1], before[next + 1], part));
            }
        }
    }

    private void add(double near, double far) {
        if (length < corners.length) {
            corners[length++] = near;
            corners[length++] = far;
        }
    }
}
