package dev.hindsight.engine.rewind;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import java.util.Arrays;
import org.joml.Intersectiond;
import org.joml.Vector3d;

/** A box around every pose that an entity has in the history. A ray that misses it needs no rewind. */
public final class SweptBox {

    private static final int SIDES = 6;
    private static final double STEPS_PER_METRE = 1024;
    private static final int EMPTY = Integer.MAX_VALUE;

    /** Exact after {@link #join}. From then on they only grow, so a ray that misses them would miss the exact box too. */
    public final Vector3d min = new Vector3d(Double.MAX_VALUE);

    public final Vector3d max = new Vector3d(-Double.MAX_VALUE);

    /**
     * The box of each slot of the history, in one short array, rounded outward. The upper sides are negated, so that
     * joining boxes takes the least of each side.
     */
    private final int[] boxes;

    private final Vector3d low = new Vector3d();
    private final Vector3d high = new Vector3d();
    private boolean stale = true;

    public SweptBox(int slots) {
        boxes = new int[slots * SIDES];
        Arrays.fill(boxes, EMPTY);
    }

    public void clear(int slot) {
        Arrays.fill(boxes, slot * SIDES, slot * SIDES + SIDES, EMPTY);
        stale = true;
    }

    void set(int slot, Pose pose, HitShape shape) {
        shape.bound(pose, low, high);
        int at = slot * SIDES;
        boxes[at] = steps(low.x);
        boxes[at + 1] = steps(low.y);
        boxes[at + 2] = steps(low.z);
        boxes[at + 3] = steps(-high.x);
        boxes[at + 4] = steps(-high.y);
        boxes[at + 5] = steps(-high.z);
        min.set(Numbers.min(min.x, metres(at)), Numbers.min(min.y, metres(at + 1)), Numbers.min(min.z, metres(at + 2)));
        max.set(
                Numbers.max(max.x, -metres(at + 3)),
                Numbers.max(max.y, -metres(at + 4)),
                Numbers.max(max.z, -metres(at + 5)));
        stale = true;
    }

    /** Joins the slots' boxes. Returns false if there was nothing to hit in all that time. */
    public boolean join() {
        if (stale) {
            min.set(least(0), least(1), least(2));
            max.set(-least(3), -least(4), -least(5));
            stale = false;
        }
        return min.x <= max.x;
    }

    /** Joining is put off until a ray comes near. */
    public boolean meets(Ray ray, double range) {
        return meetsBounds(ray, range) && join() && meetsBounds(ray, range);
    }

    private boolean meetsBounds(Ray ray, double range) {
        return min.x <= max.x
                && Intersectiond.intersectRayAab(ray.origin, ray.direction, min, max, ray.span)
                && ray.span.x <= range;
    }

    private double metres(int at) {
        return boxes[at] / STEPS_PER_METRE;
    }

    private double least(int side) {
        int least = EMPTY;
        for (int at = side; at < boxes.length; at += SIDES) {
            least = Math.min(least, boxes[at]);
        }
        return least / STEPS_PER_METRE;
    }

    private static int steps(double metres) {
        return Numbers.floor(metres * STEPS_PER_METRE);
    }
}
