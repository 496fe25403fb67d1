package dev.hindsight.game.rewind;

import dev.hindsight.game.body.Pose;
import dev.hindsight.game.body.Shape;
import dev.hindsight.math.Numbers;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A box around every pose that an entity has in the history. A ray that misses it needs no rewind. */
public final class SweptBox {
    /** A shape is rounded to the centimetre, and its brushes are not. */
    private static final double ROUNDING_METRES = 0.02;

    public final Vector3d min = new Vector3d();
    public final Vector3d max = new Vector3d();
    boolean empty;

    void include(Pose pose, Shape shape) {
        // A thick ray makes heroes bigger, and nothing else.
        double margin = shape.headRadius > 0 ? Ray.MAX_RADIUS : ROUNDING_METRES;
        boolean turns = shape.model == Shape.NO_MODEL;
        // The half diagonal holds a box at any yaw.
        double reachX =
                turns ? Numbers.length(shape.halfWidth + margin, shape.halfDepth + margin) : shape.halfWidth + margin;
        double reachZ = turns ? reachX : shape.halfDepth + margin;
        double top = Numbers.max(shape.height, shape.headHeight + shape.headRadius) + margin;
        if (empty) {
            min.set(pose.x, pose.y, pose.z);
            max.set(min);
            empty = false;
        }
        min.set(
                Numbers.min(min.x, pose.x - reachX),
                Numbers.min(min.y, pose.y - ROUNDING_METRES),
                Numbers.min(min.z, pose.z - reachZ));
        max.set(
                Numbers.max(max.x, pose.x + reachX),
                Numbers.max(max.y, pose.y + top),
                Numbers.max(max.z, pose.z + reachZ));
    }

    public boolean meets(Vector3d origin, Vector3d direction, double range, Vector2d scratch) {
        return Intersectiond.intersectRayAab(origin, direction, min, max, scratch) && scratch.x <= range;
    }
}
