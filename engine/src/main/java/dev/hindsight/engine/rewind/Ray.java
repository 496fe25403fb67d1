package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Numbers;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A ray to trace, and afterwards what it met. A game may extend it with what its shapes need to know. */
public class Ray {
    public final Vector3d origin = new Vector3d();

    /** Of length 1. */
    public final Vector3d direction = new Vector3d();

    /** Who fires it. */
    public int seat;

    /** The range before the trace, and the distance to what was met after it. */
    public double distance;

    public int entity = Ids.NONE;

    /** How many entities were rewound for it. */
    public int rewound;

    /** Scratch space for an intersection test: where the ray enters and leaves. */
    public final Vector2d span = new Vector2d();

    /** Ends the ray at this distance, if that is nearer. Returns whether it was. */
    public final boolean shortenTo(double entry) {
        double reached = Numbers.max(entry, 0);
        boolean nearer = reached < distance;
        distance = nearer ? reached : distance;
        return nearer;
    }

    /** Points from the origin at a point, and reaches exactly that far. */
    public final void reachTo(double x, double y, double z) {
        distance = direction.set(x, y, z).sub(origin).length();
        if (distance > 0) {
            direction.div(distance);
        } else {
            direction.set(0, 1, 0);
        }
    }

    public final double endX() {
        return origin.x + direction.x * distance;
    }

    public final double endY() {
        return origin.y + direction.y * distance;
    }

    public final double endZ() {
        return origin.z + direction.z * distance;
    }
}
