package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.harness.Stepper;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.client.NetClient;
import dev.hindsight.engine.net.client.NetStats;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.event.Blast;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.rewind.ShotRay;
import dev.hindsight.lab.Participant;
import dev.hindsight.lab.RoomStepper;
import dev.hindsight.level.Level;
import dev.hindsight.replay.KillCam;
import dev.hindsight.room.client.RoomClient;
import java.util.Objects;
import java.util.function.Supplier;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Takes one client's side of each figure, from what that client decoded and drew. */
final class ClientWatch implements Probe {

    final Feel feel = new Feel();

    /** What the server did with this client's input on its last tick. */
    boolean guessed;

    int buffered;

    private final Tally tally;
    private final Switches switches;
    private final Stepper clock;
    private final Supplier<World> server;
    private final InputDelayWatch inputDelay = new InputDelayWatch(feel);
    private final StutterWatch stutter = new StutterWatch(feel);
    private final CorrectionWatch corrections = new CorrectionWatch(feel);
    private final SightWatch sightWatch;
    private final Sightings sightings;
    private @Nullable Participant participant;
    private @Nullable KillCam lastCam;

    ClientWatch(Tally tally, Level level, RoomStepper stepper) {
        clock = stepper;
        server = stepper::world;
        switches = stepper.setup.switches;
        sightWatch = new SightWatch(tally);
        this.tally = tally;
        sightings = new Sightings(level);
    }

    void attach(Participant watched) {
        participant = watched;
        watched.onDraw = picture -> drawn(watched.client, picture);
    }

    private void drawn(RoomClient client, Picture picture) {
        Vector3d eye = Objects.requireNonNull(client.net()).trueEye();
        sightings.capture(picture, eye);
        sightWatch.watch(server.get(), picture, eye, client.stats.tick);
        countProjectileHits(picture.world);
        inputDelay.drawn(picture, clock.nowMs());
        stutter.drawn(
                picture,
                Rewind.history(server.get()),
                clock.nowMs(),
                tally.counts(server.get().tick()));
        if (client.stats.reckoning && !picture.view.beyondCap) {
            tally.rays.causes.noteExtrapolated(picture.seat, client.stats.tick);
        }
        KillCam cam = client.killCam();
        if (cam != null && !cam.equals(lastCam) && !cam.playOfTheMatch && tally.counts(cam.kill.tick())) {
            tally.killCams++;
        }
        lastCam = cam;
    }

    private void countProjectileHits(World drawn) {
        for (int id = drawn.first(Blast.TYPE); id != Ids.NONE; id = drawn.next(Blast.TYPE, id)) {
            Cue cue = drawn.get(id, Cue.TYPE);
            Event event = drawn.get(id, Event.TYPE);
            Blast blast = drawn.get(id, Blast.TYPE);
            if (cue.predicted && Ids.isAvatar(blast.target) && tally.counts(event.tick)) {
                tally.projectiles.drawn(cue.seat, event, blast);
            }
        }
    }

    @Override
    public void commandGiven(int seat, PackedInput current, PackedInput presses, boolean guessed, int buffered) {
        if (participant != null && participant.seat() == seat) {
            this.guessed = guessed;
            this.buffered = buffered;
            if (guessed && !switches.isOn(Mechanism.PREDICTION)) {
                inputDelay.guessed(current.tick);
            }
        }
    }

    @Override
    public void inputMade(PackedInput input) {
        inputDelay.inputMade(input, tally.counts(input.tick));

        if (participant != null && participant.seat() != Ids.NONE) {
            tally.hasBegun[participant.seat()] = true;
        }
        if (participant != null && tally.countsInput(input.tick)) {
            NetStats stats = participant.client.stats;
            tally.presses.made(participant.seat(), input);
            tally.extrapolatedTicks += stats.reckoning && tally.counts(input.tick) ? 1 : 0;
            tally.minTickMs = Numbers.min(tally.minTickMs, stats.tickMs);
            tally.maxTickMs = Numbers.max(tally.maxTickMs, stats.tickMs);
        }
    }

    @Override
    public void predicted(World world, PackedInput input) {

        if (participant != null) {
            tally.rays.causes.clients.note(world, participant.seat());
            corrections.note(world, participant.hero(), false);
        }
        if (participant == null || !tally.countsInput(input.tick)) {
            return;
        }
        int seat = participant.seat();
        for (int id = world.next(Shot.TYPE, Ids.avatar(seat)); Ids.seatOf(id) == seat; id = world.next(Shot.TYPE, id)) {
            Event event = world.get(id, Event.TYPE);
            if (event.tick == input.tick && Kits.effect(world, event.ability) instanceof Hitscan gun) {
                ShotRay ray = sightings.trace(seat, input, gun, world.get(id, Shot.TYPE));
                tally.rays.add(FiredRay.of(
                        seat, event, world.get(id, Shot.TYPE), ray.origin, ray.entity, ray.head, sightings.drawn()));
            }
        }
    }

    @Override
    public void rolledBack(int fromTick, int toTick, @Nullable Difference cause) {

        tally.mispredictions += cause != null && tally.counts(fromTick) ? 1 : 0;
        // The next tick starts from what the rollback left, and not from what was first predicted.
        NetClient net = participant == null ? null : participant.client.net();
        if (participant != null && net != null) {
            tally.rays.causes.clients.note(net.predictedWorld(), participant.seat());
            corrections.note(net.predictedWorld(), participant.hero(), cause != null && tally.counts(fromTick));
        }
    }

    @Override
    public void desynced(Difference difference) {
        tally.desyncs++;
        tally.firstDesync = tally.firstDesync == null ? difference : tally.firstDesync;
    }
}
