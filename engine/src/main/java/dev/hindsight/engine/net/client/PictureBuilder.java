package dev.hindsight.engine.net.client;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.interest.Hidden;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.engine.rewind.Rewind;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Puts a client's picture together: the others in the past, and its own avatar in the predicted present. */
final class PictureBuilder {
    final Picture picture;
    final Correction correction = new Correction();
    /** The eye that a shot from this frame leaves. The camera may be off it by a fading correction. */
    final Vector3d trueEye = new Vector3d();

    private final JoinInfo join;
    private final Snapshots snapshots;
    private final Interpolator interpolator;
    private final Switches switches;
    private final DeadReckoning reckoning;
    private final Frame own;
    private final View eyeView = new View();

    PictureBuilder(
            GameDefinition game,
            JoinInfo join,
            History history,
            Snapshots snapshots,
            Interpolator interpolator,
            Switches switches) {
        this.join = join;
        this.snapshots = snapshots;
        this.interpolator = interpolator;
        this.switches = switches;
        picture = new Picture(game, history);
        picture.seat = join.seat();
        reckoning = new DeadReckoning(game, history);
        own = new Frame(game.schema());
    }

    /** {@code tickFraction} is how far the newest predicted tick is toward the next. A spectator has no predictor. */
    void build(double nowMs, @Nullable Predictor predictor, double tickFraction) {
        View view = picture.view;
        int tick = predictor == null ? snapshots.newestTick() : predictor.world.tick();
        double capMoment = predictor == null ? 0 : tick + tickFraction - join.cap().steps / (double) View.STEPS;
        if (interpolator.hasStarted()) {
            interpolator.choose(nowMs, capMoment, view);
        } else {
            view.lookAt(snapshots.newestTick());
        }
        picture.show(snapshots.atOrNewest(view.fromTick));
        showRevealed();
        if (interpolator.reckonedTicks() > 0) {
            reckoning.advance(picture.world, interpolator.reckonedTicks());
        }

        if (predictor != null && switches.isOn(Mechanism.PREDICTION)) {
            view.eyeTick = tick - 1;
            view.eyeFraction = Math.min(Numbers.floor(tickFraction * View.STEPS), View.STEPS - 1);
            predictor.packOwn(own);
            picture.showOwn(own);
        } else {
            view.eyeBack(tick, view.depthSteps(tick));
        }
        picture.firstPerson = predictor != null && Poses.isTangible(picture.world, Ids.avatar(join.seat()));
        if (predictor != null && eyeIn(picture.world, trueEye)) {
            correction.applyTo(picture.eye.set(trueEye), nowMs);
        }
    }

    /** One's own respawn is drawn at once, ahead of the view. So is whoever it has revealed, or they would pop in. */
    private void showRevealed() {
        World drawn = picture.world;
        for (int id = drawn.first(Hidden.TYPE); id != Ids.NONE; id = drawn.next(Hidden.TYPE, id)) {
            Frame frame = snapshots.world.has(id, Pose.TYPE) ? snapshots.firstShowing(id, picture.view.fromTick) : null;
            // Whoever has only just arrived there is not due yet.
            if (frame != null && snapshots.world.get(id, Pose.TYPE).epochTick <= picture.view.fromTick) {
                Frames.restoreRow(drawn, frame, frame.rowOf(id), id);
            }
        }
    }

    /** The eye at the moment of the last frame, by the history as it is now. */
    boolean eyeIn(World world, Vector3d out) {
        int avatar = Ids.avatar(join.seat());
        if (!world.has(avatar, Pose.TYPE)) {
            return false;
        }
        eyeView.copyFrom(picture.view);
        if (eyeView.beyondCap) {
            eyeView.lookBack(eyeView.fromTick, -Numbers.round(interpolator.reckonedTicks() * View.STEPS));
        }
        Rewind.eye(world, avatar, eyeView, out);
        return true;
    }
}
