package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.rewind.ShotRay;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * The poses of the last few ticks, at the precision that clients receive. The server records every tick. A client
 * records its snapshots, and after the newest one, the entities that it predicts.
 */
public final class History {
    private final @Nullable Track[] tracks = new Track[Ids.FIRST_LOCAL];
    private final IdSet tracked = new IdSet(Ids.FIRST_LOCAL);

    /** Those of the tracked that were ever predicted. Only they can have a sample ahead of the snapshots. */
    private final IdSet predicted = new IdSet(Ids.FIRST_LOCAL);

    private final int[] completeTicks;
    private int newestComplete = Frame.NO_TICK;

    public History(int ticks) {
        completeTicks = new int[ticks];
        Arrays.fill(completeTicks, Frame.NO_TICK);
    }

    public void recordAll(World world) {
        completeTicks[Math.floorMod(world.tick(), completeTicks.length)] = world.tick();
        newestComplete = world.tick();
        forget(tracked, world.tick());
        for (int id = world.first(Pose.TYPE); id != Ids.NONE && id < Ids.FIRST_LOCAL; id = world.next(Pose.TYPE, id)) {
            record(world, id);
        }
    }

    /** Records what a client knows ahead of its snapshots: its own entities, and the solids. */
    public void recordPredicted(World world, int seat) {
        completeTicks[Math.floorMod(world.tick(), completeTicks.length)] = Frame.NO_TICK;
        forget(predicted, world.tick());
        for (int id = world.first(Pose.TYPE); id != Ids.NONE && id < Ids.FIRST_LOCAL; id = world.next(Pose.TYPE, id)) {
            if (Ids.isPredictedBy(seat, id) || world.has(id, Solid.TYPE)) {
                predicted.add(id);
                record(world, id);
            }
        }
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

    public boolean sweptBoxMeets(int entity, ShotRay ray, double range) {
        return tracked.has(entity) && trackOf(entity).sweptBoxMeets(ray, range);
    }

    /** Writes the blended pose, and returns the earlier sample for its shape and side. */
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
            track = new Track(completeTicks.length);
            tracks[entity] = track;
        }
        return track;
    }
}
