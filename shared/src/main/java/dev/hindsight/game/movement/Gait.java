package dev.hindsight.game.movement;

import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.level.Walker;

/** The measures of everything that walks, in metres and seconds. They suit maps made for Quake. */
public final class Gait {
    public static final double HALF_WIDTH = Walker.HALF_WIDTH;
    public static final double HEIGHT = Walker.HEIGHT;
    public static final double EYE_HEIGHT = 1.55;
    public static final double STEP_HEIGHT = Walker.STEP;
    public static final double RUN_SPEED = Walker.RUN_SPEED;
    public static final double JUMP_SPEED = Walker.JUMP_SPEED;
    public static final double GRAVITY = Walker.GRAVITY;
    /** The least upward part of a normal that one can stand on. */
    public static final double WALKABLE = Walker.WALKABLE_NORMAL_Y;

    /** How much faster a hero runs whom an ally has sped up. */
    public static final double HASTED_PACE = 1.35;

    private Gait() {}

    public static double height(Pose pose) {
        return HEIGHT - Poses.crouchMetres(pose);
    }
}
