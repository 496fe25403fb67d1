package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import java.util.Objects;
import org.joml.Vector3d;

/** Asks what a player saw. It reads the history and changes nothing in the world. */
public final class Rewind {
    private Rewind() {}

    public static History history(World world) {
        return Objects.requireNonNull(world.single(LagCompensation.TYPE).history, "This world has no history.");
    }

    /**
     * Traces everything that moves as the view shows it, and the shooter's own entities as they are. A game with a
     * level first shortens the ray to its walls.
     */
    public static void trace(World world, Ray ray, View view) {
        History history = history(world);
        boolean useSweptBoxes = world.single(LagCompensation.TYPE).useSweptBoxes;
        double range = ray.distance;
        Pose seen = history.tracedPose;
        ray.rewound = 0;
        for (int entity = history.trackedFrom(0); entity != Ids.NONE; entity = history.trackedFrom(entity + 1)) {
            if (needsRewinding(history, useSweptBoxes, entity, ray, range)) {
                ray.rewound++;
                Sample sample = history.blend(entity, view, seen);
                if (sample != null && sample.hasShape && seen.tangible) {
                    sample.shape.trace(world, ray, entity, seen);
                }
            }
        }
        for (int entity = Ids.avatar(ray.seat); entity < Ids.predictedEnd(ray.seat); entity++) {
            Pose pose = world.find(entity, Pose.TYPE);
            if (pose != null && pose.tangible && history.tracedShape.copyFrom(world, entity)) {
                history.tracedShape.trace(world, ray, entity, pose);
            }
        }
    }

    /** The broad phase: whether the ray meets the box around all that the entity has been. */
    public static boolean needsRewinding(World world, int entity, Ray ray) {
        return needsRewinding(
                history(world), world.single(LagCompensation.TYPE).useSweptBoxes, entity, ray, ray.distance);
    }

    private static boolean needsRewinding(History history, boolean useSweptBoxes, int entity, Ray ray, double range) {
        return !Ids.isPredictedBy(ray.seat, entity)
                && (useSweptBoxes ? history.sweptBoxMeets(entity, ray, range) : history.sweptBox(entity) != null);
    }

    /** Where a seat's player saw an entity. Returns false if they did not. */
    public static boolean poseSeenBy(World world, int seat, int entity, View view, Pose out) {
        Pose own = Ids.isPredictedBy(seat, entity) ? world.find(entity, Pose.TYPE) : null;
        if (own != null) {
            Poses.copy(own, out);
        }
        return own != null || history(world).poseAt(entity, view, out);
    }

    /** Where a player saw their own avatar's eye. Their shots leave from there. */
    public static Vector3d eye(World world, int avatar, View view, Vector3d out) {
        history(world).eye(world, avatar, view, out);
        return out;
    }
}
