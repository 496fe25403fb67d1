package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Numbers;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One side of a brush: a unit outward normal and its distance from the origin, with the line it was read from. */
public record Plane(double x, double y, double z, double distance, Texture texture, int line) {
    /** The plane through three points of a face, or null when they lie on one line. */
    public static @Nullable Plane through(Spot p1, Spot p2, Spot p3, Texture texture, int line) {
        Vector3d normal = new Vector3d(p3.x() - p1.x(), p3.y() - p1.y(), p3.z() - p1.z())
                .cross(p2.x() - p1.x(), p2.y() - p1.y(), p2.z() - p1.z());
        double length = Numbers.length(normal.x, normal.y, normal.z);
        if (length < 1e-12) {
            return null;
        }
        double x = normal.x / length + 0.0;
        double y = normal.y / length + 0.0;
        double z = normal.z / length + 0.0;
        return new Plane(x, y, z, x * p1.x() + y * p1.y() + z * p1.z(), texture, line);
    }

    double heightOf(double[] points, int at) {
        return x * points[at] + y * points[at + 1] + z * points[at + 2] - distance;
    }

    boolean facesLike(double nx, double ny, double nz) {
        return Math.abs(x - nx) + Math.abs(y - ny) + Math.abs(z - nz) < 1e-6;
    }

    boolean coincidesWith(Plane other) {
        return facesLike(other.x, other.y, other.z) && Math.abs(distance - other.distance) < Polygons.ON_PLANE;
    }

    public Plane with(Texture other) {
        return new Plane(x, y, z, distance, other, line);
    }

    Plane flipped() {
        return new Plane(-x, -y, -z, -distance, texture, line);
    }

    public Plane seenFrom(Spot origin) {
        return new Plane(x, y, z, distance - (x * origin.x() + y * origin.y() + z * origin.z()), texture, line);
    }
}
