package dev.hindsight.level;

import dev.hindsight.engine.ecs.Ticks;

/** The size and limits of a walking hero, which decide where spawns fit and where bots can go. */
public final class Walker {
    public static final double HALF_WIDTH = 0.45;
    public static final double HEIGHT = 1.7;
    public static final double HALF_HEIGHT = HEIGHT / 2;
    public static final double STEP = 0.6;
    public static final double RUN_SPEED = 6.5;
    public static final double JUMP_SPEED = 8;
    public static final double GRAVITY = 22;
    /** The least upward part of a normal that can be stood on. */
    public static final double WALKABLE_NORMAL_Y = 0.7;

    public static final double TICKS_PER_SECOND = 1000.0 / Ticks.MS;

    private Walker() {}
}
