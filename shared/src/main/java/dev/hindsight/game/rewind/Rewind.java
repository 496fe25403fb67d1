package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.engine.rewind.Sample;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.movement.Gait;
import org.joml.Vector3d;

/** Asks what a player saw. It reads the history and changes nothing in the world. */
public final class Rewind {
    private Rewind() {}

    /** Traces the level, everything that moves as the view shows it, and the shooter's own entities as they are. */
    public static void trace(World world, ShotRay ray, View view) {
        Past past = world.single(Past.TYPE);
        History poses = past.history.poses;
        Traces.againstLevel(world, ray);
        double clearRange = ray.distance;
        past.rewound = 0;
        for (int entity = poses.trackedFrom(0); entity != Ids.NONE; entity = poses.trackedFrom(entity + 1)) {
            if (!needsRewinding(past, ray.seat, entity, ray, clearRange)) {
                continue;
            }
            past.rewound++;
            Sample sample = poses.blend(entity, view, past.traced);
            if (sample != null && sample.hasShape) {
                Traces.againstShape(world, ray, entity, past.traced, sample.shape, sample.side);
            }
        }
        Traces.againstPresent(world, ray, Ids.avatar(ray.seat), Ids.predictedEnd(ray.seat));
    }

    /** The broad phase: whether the ray meets the box around all that the entity has been. */
    public static boolean needsRewinding(Past past, int seat, int entity, ShotRay ray, double range) {
        History poses = past.history.poses;
        return !Ids.isPredictedBy(seat, entity)
                && (past.useSweptBoxes ? poses.sweptBoxMeets(entity, ray, range) : poses.sweptBox(entity) != null);
    }

    /** Where a seat's player saw an entity. Returns false if they did not. */
    public static boolean poseSeenBy(World world, int seat, int entity, View view, Pose out) {
        Pose own = Ids.isPredictedBy(seat, entity) ? world.find(entity, Pose.TYPE) : null;
        if (own != null) {
            Poses.copy(own, out);
        }
        return own != null || world.single(Past.TYPE).history.poses.poseAt(entity, view, out);
    }

    /** The eye that a view names, or the present one for a hero who is newer than the view. */
    public static Vector3d eye(World world, int hero, View view, Vector3d out) {
        Pose pose = world.get(hero, Pose.TYPE);
        boolean spawnedSince = view.eyeTick < world.get(hero, Status.TYPE).spawnTick;
        if (spawnedSince || !world.single(Past.TYPE).history.eyes.eyeAt(Ids.seatOf(hero), view, out)) {
            out.set(pose.x, pose.y + Gait.EYE_HEIGHT - Poses.crouchMetres(pose), pose.z);
        }
        return out;
    }
}
