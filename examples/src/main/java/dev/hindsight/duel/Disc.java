package dev.hindsight.duel;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.HitShape;
import dev.hindsight.engine.rewind.Ray;
import org.joml.Vector3d;

/** What a shot can hit. Every player is the same disc, so there is nothing to copy. */
final class Disc implements HitShape {
    static final double RADIUS = 0.6;

    @Override
    public boolean copyFrom(World world, int entity) {
        return world.has(entity, Duellist.TYPE);
    }

    @Override
    public void bound(Pose pose, Vector3d min, Vector3d max) {
        min.set(pose.x - RADIUS, -RADIUS, pose.z - RADIUS);
        max.set(pose.x + RADIUS, RADIUS, pose.z + RADIUS);
    }

    @Override
    public void trace(World world, Ray ray, int entity, Pose pose) {
        double dx = pose.x - ray.origin.x;
        double dz = pose.z - ray.origin.z;
        double along = dx * ray.direction.x + dz * ray.direction.z;
        double inside = RADIUS * RADIUS - (dx * dx + dz * dz - along * along);
        if (Ids.seatOf(entity) != ray.seat && along > 0 && inside >= 0 && ray.shortenTo(along - Math.sqrt(inside))) {
            ray.entity = entity;
        }
    }
}
