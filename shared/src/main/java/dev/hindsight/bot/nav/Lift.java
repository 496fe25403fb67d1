package dev.hindsight.bot.nav;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.Mover;
import dev.hindsight.level.Walker;
import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Spot;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A mover that only goes up and down, with the heights of its deck at both ends. */
record Lift(Mover mover, double x, double z, double halfWidth, double halfDepth, double bottom, double top) {
    static @Nullable Lift of(Mover mover) {
        Spot first = mover.stops().get(0);
        double low = first.y();
        double high = first.y();
        for (Spot stop : mover.stops()) {
            if (Numbers.length(stop.x() - first.x(), stop.z() - first.z()) > 0.1) {
                return null;
            }
            low = Numbers.min(low, stop.y());
            high = Numbers.max(high, stop.y());
        }
        Bounds box = mover.geometry().bounds();
        return high - low <= Walker.STEP
                ? null
                : new Lift(mover, first.x(), first.z(), box.maxX(), box.maxZ(), low + box.maxY(), high + box.maxY());
    }

    /** How far a point is outside the shaft, seen from above. Negative inside it. */
    double clearance(double otherX, double otherZ) {
        return Numbers.max(Math.abs(otherX - x) - halfWidth, Math.abs(otherZ - z) - halfDepth);
    }

    double deckAt(int tick, Vector3d scratch) {
        return mover.positionAt(tick, scratch).y + mover.geometry().bounds().maxY();
    }
}
