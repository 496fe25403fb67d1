package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector2d;
import org.joml.Vector3d;

/** A ray to trace, and afterwards what it met. It is reused, so that a trace allocates nothing. */
public final class ShotRay {
    public static final double MAX_RADIUS = 0.4;

    /** What a ray stops at, besides the level and things of no side. */
    public enum Seeks {
        ENEMIES,
        ALLIED_HEROES,
        /** Enemy things without a head, such as barriers: what shelters from a blast. */
        COVER
    }

    public final Vector3d origin = new Vector3d();
    /** Of length 1. */
    public final Vector3d direction = new Vector3d();

    public int seat;
    public int side;
    public Seeks seeks = Seeks.ENEMIES;
    /** Makes heroes this much bigger, for beams and projectiles. */
    public double radius;

    /** The range before the trace, and the distance to what was met after it. */
    public double distance;

    public boolean hitLevel;
    public int entity;
    public boolean head;

    final Trace levelTrace = new Trace();
    public final Vector2d span = new Vector2d();

    public void start(int seat, int side, Seeks seeks, double range, double radius) {
        this.seat = seat;
        this.side = side;
        this.seeks = seeks;
        this.radius = Numbers.min(radius, MAX_RADIUS);
        distance = range;
        hitLevel = false;
        entity = Ids.NONE;
        head = false;
    }

    /** Points from the origin at a point, and reaches exactly that far. */
    public void reachTo(double x, double y, double z) {
        distance = direction.set(x, y, z).sub(origin).length();
        if (distance > 0) {
            direction.div(distance);
        } else {
            direction.set(0, 1, 0);
        }
    }

    public double endX() {
        return origin.x + direction.x * distance;
    }

    public double endY() {
        return origin.y + direction.y * distance;
    }

    public double endZ() {
        return origin.z + direction.z * distance;
    }
}
