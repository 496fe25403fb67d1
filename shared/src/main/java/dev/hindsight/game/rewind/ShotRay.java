package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.rewind.Ray;
import dev.hindsight.level.geometry.Trace;

/** A ray that knows sides and heads, and may be thick. */
public final class ShotRay extends Ray {
    public static final double MAX_RADIUS = 0.4;

    /** What a ray stops at, besides the level and things of no side. */
    public enum Seeks {
        ENEMIES,
        ALLIED_HEROES,
        /** Enemy things without a head, such as barriers: what shelters from a blast. */
        COVER
    }

    public int side;
    public Seeks seeks = Seeks.ENEMIES;
    /** Makes heroes this much bigger, for beams and projectiles. */
    public double radius;

    public boolean hitLevel;

    public boolean head;

    final Trace levelTrace = new Trace();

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
}
