package dev.hindsight.client.scene;

import dev.hindsight.level.geometry.Face;
import org.joml.Vector3d;

/** One face of a level laid flat: its own two axes, its extent along them, and its place in the lightmap. */
final class Chart {
    final Face face;

    /** 0 for the fixed world, or else one more than the index of the mover or gate. */
    final int piece;

    final Vector3d normal;
    final Vector3d right = new Vector3d();
    final Vector3d up = new Vector3d();
    final double left;
    final double bottom;
    final double width;
    final double height;
    private final double distance;

    int column;
    int row;
    int columns;
    int rows;

    Chart(Face face, int piece) {
        this.face = face;
        this.piece = piece;
        normal = new Vector3d(face.normalX(), face.normalY(), face.normalZ());
        if (Math.abs(normal.y) > 0.95) {
            right.set(normal.y, -normal.x, 0).normalize();
        } else {
            right.set(normal.z, 0, -normal.x).normalize();
        }
        normal.cross(right, up);
        left = least(right, 1);
        bottom = least(up, 1);
        width = -least(right, -1) - left;
        height = -least(up, -1) - bottom;
        distance = least(normal, 1);
    }

    int corners() {
        return face.vertices().length / 3;
    }

    double along(Vector3d axis, int corner) {
        double[] vertices = face.vertices();
        return axis.dot(vertices[3 * corner], vertices[3 * corner + 1], vertices[3 * corner + 2]);
    }

    /** The point so many metres from the chart's lower left corner, and so far off the face. */
    Vector3d point(double across, double above, double lift, Vector3d out) {
        return out.set(normal).mul(distance + lift).fma(left + across, right).fma(bottom + above, up);
    }

    private double least(Vector3d axis, int sign) {
        double least = Double.MAX_VALUE;
        for (int corner = 0; corner < corners(); corner++) {
            least = Math.min(least, sign * along(axis, corner));
        }
        return least;
    }
}
