package dev.hindsight.game.rewind;

import dev.hindsight.game.body.Pose;
import dev.hindsight.game.body.Shape;
import dev.hindsight.math.Numbers;
import org.joml.Intersectiond;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A box around every pose that an entity has in the history. A ray that misses it needs no rewind. */
public final class SweptBox {
    public final Vector3d min = new Vector3d();
    public final Vector3d max = new Vector3d();
    boolean empty;

    void include(Pose pose, Shape shape) {
        // The half diagonal holds the box at any yaw, and the rest leaves room for a thick ray.
        double reach = Numbers.length(shape.halfWidth, shape.halfDepth) + Ray.MAX_RADIUS * 1.5;
        double top = Numbers.max(shape.height, shape.headHeight + shape.headRadius) + Ray.MAX_RADIUS;
        if (empty) {
            min.set(pose.x, pose.y, pose.z);
            max.set(min);
            empty = false;
        }
        min.set(
                Numbers.min(min.x, pose.x - reach),
                Numbers.min(min.y, pose.y - Ray.MAX_RADIUS),
                Numbers.min(min.z, pose.z - reach));
        max.set(
                Numbers.max(max.x, pose.x + reach),
                Numbers.max(max.y, pose.y + top),
                Numbers.max(max.z, pose.z + reach));
    }

    public boolean meets(Vector3d origin, Vector3d direction, double range, Vector2d scratch) {
        return Intersectiond.intersectRayAab(origin, direction, min, max, scratch) && scratch.x <= range;
    }
}
