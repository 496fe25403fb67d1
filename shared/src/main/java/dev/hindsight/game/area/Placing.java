package dev.hindsight.game.area;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.movement.Sweeps;
import dev.hindsight.game.rewind.Scratch;
import org.joml.Vector3d;

/** Finds where an ability puts something down. It reads only the fixed level, so a client finds the same spot. */
public final class Placing {
    private static final double MAX_DROP_METRES = 20;
    private static final double MAX_BACK_OFF_METRES = 0.7;

    private Placing() {}

    /** The floor under the end of the aim. The result lives in the scratch space. */
    public static Vector3d floorAtAim(World world, int hero, Input input, double rangeMetres, Scratch scratch) {
        Vector3d at = Rewind.eye(world, hero, input.view, scratch.ray.origin);
        Vector3d aim =
                Angles.direction(input.yaw, input.pitch, scratch.ray.direction).mul(rangeMetres);
        double share = Sweeps.levelRay(world, at.x, at.y, at.z, aim.x, aim.y, aim.z).fraction;
        at.fma(Numbers.max(0.95 * share, share - MAX_BACK_OFF_METRES / rangeMetres), aim);
        at.y = Poses.round(
                at.y - MAX_DROP_METRES * Sweeps.levelRay(world, at.x, at.y, at.z, 0, -MAX_DROP_METRES, 0).fraction);
        return at;
    }
}
