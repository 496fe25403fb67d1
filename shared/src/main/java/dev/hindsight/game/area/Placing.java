package dev.hindsight.game.area;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.movement.Sweeps;
import dev.hindsight.game.rewind.ShotRay;
import org.joml.Vector3d;

/** Finds where an ability puts something down.  */
public final class Placing {
    private static final double MAX_DROP_METRES = 20;
    private static final double MAX_BACK_OFF_METRES = 0.7;

    private Placing() {}

    /** Lays a ray along a hero's aim, for the caller to trace. */
    public static ShotRay aim(World world, int hero, Input input, double rangeMetres, ShotRay ray) {
        ray.start(Ids.seatOf(hero), Teams.sideOf(world, hero), ShotRay.Seeks.ENEMIES, rangeMetres, ShotRay.MAX_RADIUS);
        Rewind.eye(world, hero, input.view, ray.origin);
        Angles.direction(input.yaw, input.pitch, ray.direction);
        return ray;
    }

    /** The floor just short of where a traced ray ends. The result is kept in the ray's origin. */
    public static Vector3d floorAtEnd(World world, ShotRay ray) {
        Vector3d at =
                ray.origin.fma(Numbers.max(0.95 * ray.distance, ray.distance - MAX_BACK_OFF_METRES), ray.direction);
        at.y = Poses.round(
                at.y - MAX_DROP_METRES * Sweeps.levelRay(world, at.x, at.y, at.z, 0, -MAX_DROP_METRES, 0).fraction);
        return at;
    }
}
