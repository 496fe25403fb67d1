package dev.hindsight.engine.net.client;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.InputBatch;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/**
 * The client's half of the netcode. Its owner hands it the server's snapshots and pongs, calls {@link #update} often,
 * and calls {@link #draw} for each frame.
 */
public final class NetClient {

    public final JoinInfo join;

    private final GameDefinition game;
    private final InputSampler controls;
    private final Switches switches;
    private final Probe probe;
    private final NetStats stats;

    private final Uplink uplink;
    private final Snapshots snapshots;
    private final @Nullable Predictor predictor;
    private final Interpolator interpolator;
    private final CueQueue cues;

    private final PictureBuilder pictures;

    private final Vector3d eyeBefore = new Vector3d();
    private final Vector3d eyeAfter = new Vector3d();
    private int spawnTick = Frame.NO_TICK;
    private boolean startsPaused;

    public NetClient(
            GameDefinition game,
            JoinInfo join,
            Link link,
            InputSampler controls,
            NetStats stats,
            Switches switches,
            Probe probe) {
        this.game = game;
        this.join = join;

        this.controls = controls;
        this.stats = stats;
        this.switches = switches;
        this.probe = probe;
        History history = game.newHistory(InputRing.CAPACITY);
        uplink = new Uplink(link, game.input(), join.firstTick(), stats);
        snapshots = new Snapshots(game, join, history);
        interpolator = new Interpolator(history, switches);
        cues = new CueQueue(join.seat());

        pictures = new PictureBuilder(game, join, history, snapshots, interpolator, switches);
        World world = game.newWorld(history);
        predictor = join.seat() == Ids.NONE
                ? null
                : new Predictor(game, world, join.seat(), uplink.inputs, cues, switches, probe);
    }

    public void receivePong(BitReader in, double arrivedMs) {
        uplink.receivePong(in, arrivedMs);
    }

    public void receiveSnapshot(BitReader in, double arrivedMs) {

        Frame frame = snapshots.receive(in);
        if (frame != null) {
            interpolator.snapshotArrived(frame.tick(), arrivedMs);
            cues.offerConfirmed(snapshots.world);
            takeIn(frame, arrivedMs);
        }
    }

    /** The last tick of a paused match. It is drawn at once, and says nothing of when ticks arrive. */
    public void receiveStill(BitReader in, double arrivedMs) {
        Frame frame = in.flag(false) ? snapshots.receiveStill(in) : null;
        if (frame != null) {
            startsPaused = true;
            uplink.clock.skipTo(join.firstTick());
            takeIn(frame, arrivedMs);
        }
    }

    private void takeIn(Frame frame, double arrivedMs) {
        uplink.receiveHeader(snapshots.header, arrivedMs);
        stats.snapshotTick = frame.tick();
        probe.confirmed(snapshots.world);
        if (predictor != null) {
            reconcile(predictor, frame);
        } else {
            snapshots.remember();
        }
    }

    private void reconcile(Predictor predictor, Frame frame) {
        int avatar = Ids.avatar(join.seat());
        int spawnTickBefore = spawnTick;
        spawnTick = game.spawnTick(snapshots.world, avatar);
        boolean spawned = spawnTick == Frame.NO_TICK || spawnTick != spawnTickBefore;
        boolean hadEye = pictures.eyeIn(predictor.world, eyeBefore);
        int epochBefore = epochOf(predictor.world, avatar);

        snapshots.remember();
        Difference difference = predictor.compare(frame);
        if (!predictor.reconcile(frame, difference != null)) {
            return;
        }
        stats.rollbacks++;
        stats.lastRollbackTicks = predictor.world.tick() - frame.tick();
        stats.mispredictions += difference != null && !spawned ? 1 : 0;
        probe.rolledBack(frame.tick(), predictor.world.tick(), spawned ? null : difference);
        boolean smooth =
                hadEye && switches.isOn(Mechanism.RECONCILIATION) && epochBefore == epochOf(predictor.world, avatar);
        if (smooth && pictures.eyeIn(predictor.world, eyeAfter)) {
            pictures.correction.add(eyeBefore, eyeAfter);
        } else {
            pictures.correction.snap();
        }
    }

    /** Makes the ticks that are due, and sends their inputs. */
    public void update(double nowMs) {
        uplink.keepTime(nowMs, snapshots.newestTick() != Frame.NO_TICK);
        int made = 0;
        boolean dilate = switches.isOn(Mechanism.DILATION);
        for (int tick; (tick = uplink.clock.takeDueTick(nowMs, dilate)) != Frame.NO_TICK; made++) {
            makeTick(tick);
        }
        if (startsPaused && uplink.inputs.newestTick() == Frame.NO_TICK) {
            controls.dropPresses();
        }
        if (made > 0) {
            uplink.sendInputs(switches.isOn(Mechanism.REDUNDANCY) ? InputBatch.MAX_INPUTS : made);
        }
    }

    private void makeTick(int tick) {
        followAvatar();
        PackedInput input = uplink.inputs.add(tick);
        controls.take(tick, input);
        View view = input.view;
        // With no frame drawn lately, the view on screen is too old to name.
        view.beyondCap |= view.fromTick >= tick || tick - view.fromTick > InputRing.CAPACITY;
        join.cap().limit(input);
        if (view.eyeTick >= tick - 1 || tick - view.eyeTick > View.MAX_EYE_LAG) {
            view.eyeBack(tick, View.STEPS);
        }
        stats.tick = tick;
        stats.tickMs = uplink.clock.tickMs();
        probe.inputMade(input);
        if (predictor != null) {
            predictor.advance(input);
        }
    }

    private void followAvatar() {
        if (predictor != null) {
            controls.follow(predictor.world, Ids.avatar(join.seat()));
        }
    }

    /** The picture for a frame, or null until the clock is set. It is valid until the next call. */
    public @Nullable Picture draw(double nowMs) {
        if (uplink.inputs.newestTick() == Frame.NO_TICK && !startsPaused) {
            return null;
        }
        followAvatar();
        pictures.build(nowMs, predictor, uplink.clock.fraction(nowMs));
        Picture picture = pictures.picture;
        cues.release(picture);

        controls.shown(picture.view);
        stats.interpolationMs = interpolator.delayMs();
        stats.reckoning = interpolator.reckonedTicks() > 0;
        return picture;
    }

    /** When {@link #update} next has a tick to make. */
    public double nextTickMs() {
        return uplink.nextTickMs();
    }

    /** The newest snapshot, as a world. Read it only. */
    public World confirmedWorld() {
        return snapshots.world;
    }

    /** The world at the predicted tick; for a spectator, the confirmed one. Read it only. */
    public World predictedWorld() {
        return predictor != null ? predictor.world : snapshots.world;
    }

    /** The eye of the last frame, without the camera's correction. Read it only. */
    public Vector3d trueEye() {
        return pictures.trueEye;
    }

    private static int epochOf(World world, int avatar) {
        Pose pose = world.find(avatar, Pose.TYPE);
        return pose == null ? Frame.NO_TICK : pose.epochTick;
    }
}
