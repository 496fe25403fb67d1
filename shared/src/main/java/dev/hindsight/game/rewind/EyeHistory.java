package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.game.movement.Eye;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Where each hero's eye was on the last few ticks. One method gives the eye, for the camera and for the shot. */
public final class EyeHistory {
    private static final class Moment {
        int tick = Frame.NO_TICK;
        int epochTick;
        final Vector3d eye = new Vector3d();
        int solid;
        double ride;
        final Vector3d solidPosition = new Vector3d();
    }

    private final int ticks;
    private final History poses;
    private final @Nullable Moment[] moments;
    private final Pose drawnSolid = new Pose();
    private final Vector3d later = new Vector3d();

    EyeHistory(int ticks, History poses) {
        this.ticks = ticks;
        this.poses = poses;
        moments = new Moment[Ids.SEATS * ticks];
    }

    public void record(World world) {
        for (int hero = world.first(Eye.TYPE); hero != Ids.NONE; hero = world.next(Eye.TYPE, hero)) {
            Pose pose = world.find(hero, Pose.TYPE);
            if (pose != null && Ids.isAvatar(hero)) {
                record(world, hero, pose, world.get(hero, Eye.TYPE));
            }
        }
    }

    private void record(World world, int hero, Pose pose, Eye eye) {
        Moment moment = slot(Ids.seatOf(hero), world.tick());
        moment.tick = world.tick();
        moment.epochTick = pose.epochTick;
        // A replay has only the pose, which is coarser.
        Motion motion = world.find(hero, Motion.TYPE);
        if (motion != null) {
            moment.eye.set(motion.x, motion.y, motion.z);
        } else {
            moment.eye.set(pose.x, pose.y, pose.z);
        }
        moment.eye.y += Gait.EYE_HEIGHT - Poses.crouchMetres(pose) - eye.stairLag;

        // One's own wall is drawn in the present, so it needs no shift.
        Pose solid = Ids.isPredictedBy(Ids.seatOf(hero), eye.solid) ? null : world.find(eye.solid, Pose.TYPE);
        moment.solid = eye.solid;
        moment.ride = solid == null ? 0 : eye.ride / (double) Eye.FULL_RIDE;
        if (solid != null) {
            moment.solidPosition.set(solid.x, solid.y, solid.z);
        }
    }

    /** Returns false, and leaves {@code out} alone, if the seat had no eye at the view's moment. */
    public boolean eyeAt(int seat, View view, Vector3d out) {
        Moment from = slot(seat, view.eyeTick);
        if (from.tick != view.eyeTick) {
            return false;
        }
        shifted(from, view, out);
        Moment to = slot(seat, view.eyeTick + 1);
        if (view.eyeFraction > 0 && to.tick == view.eyeTick + 1 && to.epochTick == from.epochTick) {
            out.lerp(shifted(to, view, later), view.eyeFraction / (double) View.STEPS);
        }
        return true;
    }

    /** A solid is drawn in the past and ridden in the present. The shift keeps the rider on the one that is drawn. */
    private Vector3d shifted(Moment moment, View view, Vector3d out) {
        out.set(moment.eye);
        if (moment.ride > 0 && poses.poseAt(moment.solid, view, drawnSolid)) {
            Vector3d ridden = moment.solidPosition;
            out.add(
                    (drawnSolid.x - ridden.x) * moment.ride,
                    (drawnSolid.y - ridden.y) * moment.ride,
                    (drawnSolid.z - ridden.z) * moment.ride);
        }
        return out;
    }

    private Moment slot(int seat, int tick) {
        int index = seat * ticks + Math.floorMod(tick, ticks);
        Moment moment = moments[index];
        if (moment == null) {
            moment = new Moment();
            moments[index] = moment;
        }
        return moment;
    }
}
