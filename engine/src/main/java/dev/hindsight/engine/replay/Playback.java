package dev.hindsight.engine.replay;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.engine.rewind.Gaze;
import dev.hindsight.engine.rewind.Rewind;

/**
 * Plays a recording in a world of its own. Through a player's eyes it draws that player at the playhead and everything
 * else at the view that was recorded for that tick, so targets are where the player saw them.
 */
public final class Playback {
    public static final double MIN_SPEED = 0.1;
    public static final double MAX_SPEED = 4;

    private static final double MAX_FRAME_MS = 250;

    public final Recording recording;

    private final Timeline timeline;
    private final Picture picture;
    private final int eventComponent;
    private final View aimView = new View();
    private final Pose aim = new Pose();

    private double playhead;
    private double speed = 1;
    private boolean paused;
    private double lastFrameMs = Double.POSITIVE_INFINITY;
    private int followed = Ids.NONE;
    private int ownCuedTick;
    private int othersCuedTick;

    /** The recording has at least one tick. */
    public Playback(GameDefinition game, Recording recording) {
        this.recording = recording;

        timeline = new Timeline(game, recording);
        picture = new Picture(game, timeline.history);
        eventComponent = game.schema().indexOf(Event.TYPE);
        seek(recording.firstTick());
    }

    /** Jumps to a tick. The events before it do not play. */
    public void seek(double tick) {
        playhead = Numbers.clamp(tick, recording.firstTick(), recording.lastTick());
        ownCuedTick = Numbers.ceil(playhead) - 1;
        othersCuedTick = ownCuedTick;
        lastFrameMs = Double.POSITIVE_INFINITY;
    }

    /** The world that is drawn. Read it only. */
    public World world() {
        return picture.world;
    }

    public double playhead() {
        return playhead;
    }

    public boolean isAtEnd() {
        return playhead >= recording.lastTick();
    }

    public void setSpeed(double speed) {
        this.speed = Numbers.clamp(speed, MIN_SPEED, MAX_SPEED);
    }

    public double speed() {
        return speed;
    }

    public void setPaused(boolean paused) {
        this.paused = paused;
    }

    public boolean isPaused() {
        return paused;
    }

    /** Looks through a seat's eyes. With NONE, all is drawn as the server had it, and the camera is the caller's. */
    public void follow(int seat) {
        followed = seat;
    }

    public String nameOf(int seat) {
        return recording.nameAt(seat, Numbers.floor(playhead));
    }

    /** Moves the playhead on by the time since the last frame, and gives the picture. */
    public Picture draw(double nowMs) {
        double elapsedMs = paused ? 0 : Numbers.clamp(nowMs - lastFrameMs, 0, MAX_FRAME_MS);
        lastFrameMs = nowMs;
        playhead = Numbers.min(playhead + elapsedMs * speed / Ticks.MS, recording.lastTick());
        int tick = Numbers.floor(playhead);
        int steps = Numbers.floor((playhead - tick) * View.STEPS);
        timeline.reach(Math.min(tick + 1, recording.lastTick()));

        boolean throughEyes = followed != Ids.NONE && lookAsRecorded(tick, steps);
        if (!throughEyes) {
            picture.view.lookBack(tick, -steps);
        }
        picture.seat = throughEyes ? followed : Ids.NONE;
        picture.firstPerson = throughEyes;
        picture.show(timeline.frame(picture.view.fromTick));
        if (throughEyes) {
            showOwn(tick, steps);
        }
        cueEvents(tick);
        return picture;
    }

    /** Sets the view that the followed player had. Returns false if that avatar is not in play. */
    private boolean lookAsRecorded(int tick, int steps) {
        int avatar = Ids.avatar(followed);
        World world = timeline.world(tick);
        Gaze gaze = world.find(avatar, Gaze.TYPE);
        if (gaze == null || !Poses.isTangible(world, avatar)) {
            return false;
        }
        int depth = gaze.depthSteps;
        int eyeDepth = gaze.eyeDepthSteps;
        // Blending toward the next tick's depths keeps time from running backward between the two.
        Gaze next = timeline.world(tick + 1).find(avatar, Gaze.TYPE);
        if (next != null) {
            depth += (next.depthSteps - depth) * steps / View.STEPS;
            eyeDepth += (next.eyeDepthSteps - eyeDepth) * steps / View.STEPS;
        }
        int deepest = Math.min(tick - recording.firstTick(), Timeline.BEHIND_TICKS - 2) * View.STEPS;
        picture.view.lookBack(tick, Math.min(depth, deepest) - steps);
        picture.view.eyeBack(tick, Math.min(eyeDepth, deepest) - steps);
        return true;
    }

    private void showOwn(int tick, int steps) {
        picture.showOwn(timeline.frame(tick));
        Rewind.eye(picture.world, Ids.avatar(followed), picture.view, picture.eye);
        aimView.lookBack(tick, -steps);
        timeline.history.poseAt(Ids.avatar(followed), aimView, aim);
        picture.yaw = aim.yaw;
        picture.pitch = aim.pitch;
    }

    private void cueEvents(int tick) {
        int othersTick = Math.min(picture.view.toTick, tick);
        for (int at = Math.max(Math.min(ownCuedTick, othersCuedTick) + 1, tick - Timeline.BEHIND_TICKS);
                at <= tick;
                at++) {
            cueEventsOf(timeline.frame(at), at > ownCuedTick, at > othersCuedTick && at <= othersTick);
        }
        ownCuedTick = tick;
        othersCuedTick = Math.max(othersCuedTick, othersTick);
    }

    private void cueEventsOf(Frame frame, boolean own, boolean others) {
        for (int row = 0; row < frame.rows() && eventComponent >= 0 && (own || others); row++) {
            int seat = Ids.seatOf(frame.entity(row));
            if (frame.has(row, eventComponent)
                    && seat != Ids.NONE
                    && (seat == picture.seat ? own : others)
                    && Events.tickOf(frame, row, eventComponent) == frame.tick()) {
                picture.cue(frame, row);
            }
        }
    }
}
