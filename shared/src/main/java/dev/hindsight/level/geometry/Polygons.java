package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapLimits;
import java.util.Arrays;
import org.joml.Vector3d;

/** Convex polygons as flat arrays of x, y and z. An empty array is no polygon. */
public final class Polygons {
    static final double ON_PLANE = 1e-5;
    /** Well past any map, so a face that still reaches this far after clipping belongs to an open brush. */
    public static final double HUGE = 64.0 * MapLimits.EXTENT_METRES;

    private Polygons() {}

    /** A square that covers all of a plane that matters, counter-clockwise from outside. */
    static double[] covering(Plane plane) {
        Vector3d normal = new Vector3d(plane.x(), plane.y(), plane.z());
        Vector3d across = Math.abs(plane.y()) > 0.7 ? new Vector3d(1, 0, 0) : new Vector3d(0, 1, 0);
        across.cross(normal).normalize();
        Vector3d along = new Vector3d(normal).cross(across);
        double[] square = new double[12];
        for (int i = 0; i < 12; i++) {
            int corner = i / 3;
            double u = corner == 1 || corner == 2 ? HUGE : -HUGE;
            double v = corner >= 2 ? HUGE : -HUGE;
            square[i] = normal.get(i % 3) * plane.distance() + across.get(i % 3) * u + along.get(i % 3) * v;
        }
        return square;
    }

    /** The part behind a plane. A polygon that lies on the plane counts as behind it. */
    static double[] behind(double[] polygon, Plane plane) {
        if (isBehind(polygon, plane)) {
            return polygon;
        }
        double[] kept = new double[polygon.length * 2];
        int size = 0;
        for (int at = 0; at < polygon.length; at += 3) {
            int next = (at + 3) % polygon.length;
            double here = plane.heightOf(polygon, at);
            double there = plane.heightOf(polygon, next);
            if (here <= ON_PLANE) {
                System.arraycopy(polygon, at, kept, size, 3);
                size += 3;
            }
            if ((here > ON_PLANE && there < -ON_PLANE) || (here < -ON_PLANE && there > ON_PLANE)) {
                for (int axis = 0; axis < 3; axis++) {
                    kept[size++] = Numbers.lerp(polygon[at + axis], polygon[next + axis], here / (here - there));
                }
            }
        }
        return Arrays.copyOf(kept, size < 9 ? 0 : size);
    }

    static boolean isBehind(double[] points, Plane plane) {
        for (int at = 0; at < points.length; at += 3) {
            if (plane.heightOf(points, at) > ON_PLANE) {
                return false;
            }
        }
        return true;
    }

    /** Removes the noise of clipping, so that corners which a map puts on its grid are exactly there. */
    static double[] tidied(double[] polygon) {
        for (int i = 0; i < polygon.length; i++) {
            double onGrid = Math.floor(polygon[i] * 256 + 0.5) / 256;
            if (Math.abs(onGrid - polygon[i]) < 1e-8) {
                polygon[i] = onGrid + 0.0;
            }
        }
        return polygon;
    }
}
