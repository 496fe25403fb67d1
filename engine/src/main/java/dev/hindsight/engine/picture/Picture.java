package dev.hindsight.engine.picture;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Frames;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.History;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A world posed for drawing, and a camera. The presentation only reads it. */
public final class Picture {
    /** Cues take the ids that no frame uses. */
    private static final int FIRST_CUE = Ids.FIRST_LOCAL;

    public final World world;
    /** The moments at which the others and the seat's own entities are drawn. */
    public final View view = new View();
    /** Whose picture this is, or NONE. That seat's entities are drawn ahead of the rest. */
    public int seat = Ids.NONE;
    /** The camera is that seat's eye. Otherwise the camera is only a suggestion. */
    public boolean firstPerson;

    public final Vector3d eye = new Vector3d();
    public int yaw;
    public int pitch;

    private final History poses;
    private final View ownView = new View();
    private int nextCue = FIRST_CUE;
    private int shownTick = Frame.NO_TICK;
    private int seatShownAhead = Ids.NONE;

    public Picture(GameDefinition game, History history) {
        world = game.newWorld(history);
        poses = history;
    }

    /** The moment at which an entity is drawn. Compare its deadlines, such as cooldowns, with this. */
    public double tickOf(int entity) {
        return Ids.isPredictedBy(seat, entity) ? view.eyeTick + 1 + view.eyeFraction / (double) View.STEPS : viewTick();
    }

    public double viewTick() {
        return view.fromTick - view.depthSteps(view.fromTick) / (double) View.STEPS;
    }

    /** Starts a frame: everything as the view shows it, and no cues. The frame is the view's earlier one. */
    public void show(Frame frame) {
        Frames.erase(world, FIRST_CUE, nextCue);
        nextCue = FIRST_CUE;
        // A fast display shows the same frame several times, and only the poses differ.
        if (frame.tick() != shownTick) {
            shownTick = frame.tick();
            Frames.setTick(world, shownTick);
            Frames.restoreAllButEvents(world, frame, Ids.NONE);
        } else if (seatShownAhead != Ids.NONE) {
            Frames.restore(world, frame, Ids.avatar(seatShownAhead), Ids.predictedEnd(seatShownAhead));
        }
        seatShownAhead = Ids.NONE;
        blend(view, 0, Ids.FIRST_LOCAL);
    }

    /** Replaces the seat's own entities with those of a later frame, posed at the eye's moment. */
    public void showOwn(Frame frame) {
        seatShownAhead = seat;
        Frames.restore(world, frame, Ids.avatar(seat), Ids.predictedEnd(seat));
        ownView.lookAtEye(view);
        blend(ownView, Ids.avatar(seat), Ids.predictedEnd(seat));
    }

    /** Adds an event from a frame's row, for this frame alone. Returns null when a frame already has its fill. */
    public @Nullable Cue cue(Frame frame, int row) {
        if (nextCue == Ids.CAPACITY) {
            return null;
        }
        Frames.restoreRow(world, frame, row, nextCue);
        Cue cue = world.add(nextCue++, Cue.TYPE);
        cue.seat = Ids.seatOf(frame.entity(row));
        cue.start = true;
        cue.impact = true;
        return cue;
    }

    private void blend(View moment, int from, int end) {
        for (int id = world.next(Pose.TYPE, from - 1); id != Ids.NONE && id < end; id = world.next(Pose.TYPE, id)) {
            Pose pose = world.get(id, Pose.TYPE);
            Pose earlier = poses.recordedPose(id, moment.fromTick);
            // What was born or teleported since then is drawn where the frame has it.
            if (earlier != null && earlier.epochTick == pose.epochTick) {
                poses.poseAt(id, moment, pose);
            }
        }
    }
}
