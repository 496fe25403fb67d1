package dev.hindsight.game.movement;

import dev.hindsight.game.body.Pose;
import dev.hindsight.game.body.Poses;

/** The measures of everything that walks, in metres and seconds. They suit maps made for Quake. */
public final class Gait {
    public static final double HALF_WIDTH = 0.45;
    public static final double HEIGHT = 1.7;
    public static final double EYE_HEIGHT = 1.55;
    public static final double STEP_HEIGHT = 0.6;
    public static final double RUN_SPEED = 6.5;
    public static final double JUMP_SPEED = 8;
    public static final double GRAVITY = 22;
    /** The least upward part of a normal that one can stand on. */
    public static final double WALKABLE = 0.7;

    private Gait() {}

    public static double height(Pose pose) {
        return HEIGHT - Poses.crouchMetres(pose);
    }
}
