package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import org.joml.Vector3d;

/** A game's copy of what a ray can hit on an entity, apart from its pose. The history keeps one for each entity and tick. */
public interface HitShape {
    /** Returns false if the entity has nothing to hit. */
    boolean copyFrom(World world, int entity);

    /** Writes the corners of a box that holds the shape at this pose, however it is turned. */
    void bound(Pose pose, Vector3d min, Vector3d max);

    /** Shortens the ray, and names the entity in it, if the ray meets the shape at this pose before anything else. */
    void trace(World world, Ray ray, int entity, Pose pose);
}
