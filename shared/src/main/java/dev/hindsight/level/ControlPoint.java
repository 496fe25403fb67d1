package dev.hindsight.level;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Spot;

/** The place that is fought over in the control mode: an upright cylinder that stands on a floor. */
public record ControlPoint(Spot centre, double radiusMetres) {
    /** A jump stays on the point. A balcony above it, or a tunnel below, does not count. */
    private static final double ABOVE_METRES = 2.5;

    private static final double BELOW_METRES = 1;

    public boolean holds(double feetX, double feetY, double feetZ) {
        double above = feetY - centre.y();
        return above >= -BELOW_METRES
                && above <= ABOVE_METRES
                && Numbers.length(feetX - centre.x(), feetZ - centre.z()) <= radiusMetres;
    }
}
