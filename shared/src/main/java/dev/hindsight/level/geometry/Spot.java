package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapLimits;
import org.joml.Vector3d;

/** A point in metres. */
public record Spot(double x, double y, double z) {
    public static final double UNITS_PER_METRE = 32;

    /** Maps have z up and 32 units to the metre. Adding zero turns a negative zero into a plain one. */
    public static Spot fromMap(double x, double y, double z) {
        return new Spot(x / UNITS_PER_METRE + 0.0, z / UNITS_PER_METRE + 0.0, 0.0 - y / UNITS_PER_METRE);
    }

    public Spot plus(double dx, double dy, double dz) {
        return new Spot(x + dx, y + dy, z + dz);
    }

    Vector3d to(Spot other) {
        return new Vector3d(other.x - x, other.y - y, other.z - z);
    }

    public double distanceTo(Spot other) {
        return Numbers.length(other.x - x, other.y - y, other.z - z);
    }

    public Vector3d towards(Spot other, double fraction, Vector3d out) {
        return out.set(
                Numbers.lerp(x, other.x, fraction),
                Numbers.lerp(y, other.y, fraction),
                Numbers.lerp(z, other.z, fraction));
    }

    public boolean isWithinExtent() {
        double limit = MapLimits.EXTENT_METRES;
        return Math.abs(x) <= limit && Math.abs(y) <= limit && Math.abs(z) <= limit;
    }
}
