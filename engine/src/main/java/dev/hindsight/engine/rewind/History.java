package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import java.util.Arrays;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The poses of the last few ticks, at the precision that clients receive. The server records every tick. A client
 * records its snapshots, and after the newest one, the entities that it predicts. Its confirmed, predicted and
 * drawn worlds share one.
 */
public class History {
    /** Scratch space of {@link Rewind#trace}. */
    final Pose tracedPose = new Pose();

    final HitShape tracedShape;

    private final Supplier<HitShape> shapes;
    private final View eyeView = new View();
    private final Pose eyePose = new Pose();
    private final @Nullable Track[] tracks = new Track[Ids.FIRST_LOCAL];
    private final IdSet tracked = new IdSet(Ids.FIRST_LOCAL);

    /** Those of the tracked that were ever predicted. Only they can have a sample ahead of the snapshots. */
    private final IdSet predicted = new IdSet(Ids.FIRST_LOCAL);

    private final int[] completeTicks;
    private int newestComplete = Frame.NO_TICK;

    public History(int ticks, Supplier<HitShape> shapes) {
        this.shapes = shapes;
        tracedShape = shapes.get();
        completeTicks = new int[ticks];
        Arrays.fill(completeTicks, Frame.NO_TICK);
    }

    /** Call it once the tick's state is rounded. */
    public void recordAll(World world) {
        completeTicks[Math.floorMod(world.tick(), completeTicks.length)] = world.tick();
        newestComplete = world.tick();
        forget(tracked, world.tick());
        for (int id = world.first(Pose.TYPE); id != Ids.NONE && id < Ids.FIRST_LOCAL; id = world.next(Pose.TYPE, id)) {
            record(world, id);
        }
    }

    /** Records what a client knows ahead of its snapshots: its own entities, and what all can predict. */
    public void recordPredicted(World world, int seat) {
        completeTicks[Math.floorMod(world.tick(), completeTicks.length)] = Frame.NO_TICK;
        forget(predicted, world.tick());
        for (int id = world.first(Pose.TYPE); id != Ids.NONE && id < Ids.FIRST_LOCAL; id = world.next(Pose.TYPE, id)) {
            if (Ids.isPredictedBy(seat, id) || isPredictedByAll(world, id)) {
                predicted.add(id);
                record(world, id);
            }
        }
    }

    /** Whether every client can work out an entity's pose ahead of its snapshots, as for a platform on a fixed route. */
    public boolean isPredictedByAll(World world, int entity) {
        return false;
    }

    /** An avatar's eye at a view's moment. Here that is its pose; a first-person game knows better. */
    public void eye(World world, int avatar, View view, Vector3d out) {
        Pose present = world.get(avatar, Pose.TYPE);
        eyeView.lookAtEye(view);
        Pose pose = poseAt(avatar, eyeView, eyePose) && eyePose.epochTick == present.epochTick ? eyePose : present;
        out.set(pose.x, pose.y, pose.z);
    }

    private void forget(IdSet entities, int tick) {
        for (int entity = entities.from(0); entity != Ids.NONE; entity = entities.from(entity + 1)) {
            Track track = trackOf(entity);
            track.forget(tick);
            if (track.isEmpty()) {
                tracked.remove(entity);
                predicted.remove(entity);
            }
        }
    }

    private void record(World world, int entity) {
        tracked.add(entity);
        trackOf(entity).record(world, entity, world.get(entity, Pose.TYPE));
    }

    /** Whether every entity was recorded at this tick. */
    public boolean isComplete(int tick) {
        return tick != Frame.NO_TICK && completeTicks[Math.floorMod(tick, completeTicks.length)] == tick;
    }

    /** The entity's pose as a view shows it. Returns false if the entity was not there. */
    public boolean poseAt(int entity, View view, Pose out) {
        return blend(entity, view, out) != null;
    }

    /** The pose at exactly this tick, or null. Read it only. */
    public @Nullable Pose recordedPose(int entity, int tick) {
        Sample sample = tracked.has(entity) ? trackOf(entity).at(tick) : null;
        return sample == null ? null : sample.pose;
    }

    /** The least id with a history that is at least this, or NONE. */
    public int trackedFrom(int entity) {
        return tracked.from(entity);
    }

    public @Nullable SweptBox sweptBox(int entity) {
        return tracked.has(entity) ? trackOf(entity).sweptBox() : null;
    }

    public boolean sweptBoxMeets(int entity, Ray ray, double range) {
        return tracked.has(entity) && trackOf(entity).sweptBoxMeets(ray, range);
    }

    /** Writes the blended pose, and returns the earlier sample for its shape. */
    @Nullable
    public Sample blend(int entity, View view, Pose out) {
        Sample from = tracked.has(entity) ? sampleAt(trackOf(entity), view.fromTick) : null;
        if (from != null) {
            Sample to = sampleAt(trackOf(entity), view.toTick);
            Poses.blend(from.pose, to == null ? from.pose : to.pose, view.fraction / (double) View.STEPS, out);
        }
        return from;
    }

    /** A projectile may ask a client for a tick whose snapshot was lost. The one before it then stands in. */
    private @Nullable Sample sampleAt(Track track, int tick) {
        for (int at = tick; at > tick - View.MAX_SPAN; at--) {
            Sample sample = track.at(at);
            if (sample != null || isComplete(at) || at > newestComplete) {
                return sample;
            }
        }
        return null;
    }

    private Track trackOf(int entity) {
        Track track = tracks[entity];
        if (track == null) {
            track = new Track(completeTicks.length, shapes);
            tracks[entity] = track;
        }
        return track;
    }
}
