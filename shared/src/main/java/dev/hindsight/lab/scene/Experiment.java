package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.MessageKind;
import dev.hindsight.game.Game;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.lab.LineOfSight;
import dev.hindsight.lab.Participant;
import dev.hindsight.lab.watch.Measured;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One scene, running. Its owner advances it, and looks at it from the two clients and from the server. */
public final class Experiment {
    /** Long enough for both clients to join at any lag. */
    private static final int JOINING_LIMIT_MS = 20_000;
    /** Twice a tick, so that slow motion is smooth. It never changes, since the heroes' parts are played by frames. */
    private static final int DISPLAY_HZ = 125;

    private static final int LEAST_SETTLE_TICKS = 50;
    private static final double OUTAGE_MS = 300;

    public final Scene scene;
    public final Setting setting;
    public final Switches switches;
    public final Measured measured;
    public final Participant shooter;
    public final Participant target;
    public final Trail shooterTrail;
    public final Trail targetTrail;
    public final PeekTimer peeks = new PeekTimer();

    /** The ticks on which the shooter is cut off for 300 ms. Add a later one to cause it. */
    public final List<Integer> outageTicks = new ArrayList<>();
    /** Called after each tick, with the server's world as a picture. */
    public Consumer<Picture> onServerTick = picture -> {};
    /** The visitor works the shooter's controls, and its part is left out. */
    public boolean visitorShoots;

    final LineOfSight sight = new LineOfSight();

    private final Picture serverPicture;
    private final Umpire umpire;

    /** The heroes stand still for this long after they are put back, so that every screen has caught up. */
    private final int settleTicks;

    private final int[] lastBeats = new int[Ids.SEATS];
    private int repeatStartTick = Frame.NO_TICK;

    public Experiment(LoadedMap yard, Setting setting) {
        this.setting = setting;
        scene = setting.scene;
        switches = setting.switches();
        umpire = new Umpire(switches.isOn(Mechanism.REWIND));
        setting.list("outages").forEach(tick -> outageTicks.add(Integer.parseInt(tick)));
        Conditions shooterLink = setting.shooterLink();
        Conditions targetLink = setting.targetLink();
        double slowestMs = Numbers.max(
                shooterLink.roundTripMs + 2 * shooterLink.jitterMs, targetLink.roundTripMs + 2 * targetLink.jitterMs);
        settleTicks =
                Math.max(LEAST_SETTLE_TICKS, Numbers.ceil(slowestMs / Ticks.MS) + 2 * switches.snapshotEveryTicks + 10);
        shooterTrail = new Trail(this::nowMs, shooterLink);
        targetTrail = new Trail(this::nowMs, targetLink);
        SpeedCheat cheat = new SpeedCheat();
        measured = new Measured(
                roomFor(yard, setting.isOn("trust") ? cheat.trustingServer() : Game.STANDARD), Integer.MAX_VALUE - 1);
        world().single(MatchControl.TYPE).endless = true;
        world().single(MatchControl.TYPE).harmless = !scene.inEarnest;
        serverPicture = new Picture(Game.STANDARD.on(yard.level(), 0), Rewind.history(world()));
        // The first to join attacks, and it is the target who pushes the cart.
        target = join("Target", Game.STANDARD, scene.target, targetLink, targetTrail);
        shooter = join(
                "Shooter",
                scene.withCheat ? cheat.cheatingClient() : Game.STANDARD,
                scene.shooter,
                shooterLink,
                shooterTrail);
        measured.afterEachTick(this::afterTick);
        restartPlay();
        // It stops on a tick, and before either client, which runs ahead, has begun its part.
        advance(Ticks.MS
                - (int) nowMs() % Ticks.MS
                + (settleTicks - Numbers.ceil(slowestMs / 2 / Ticks.MS) - 4) * Ticks.MS);
        measured.countFromNow();
        shooterTrail.longestWaitMs = 0;
        targetTrail.longestWaitMs = 0;
        target.onDraw = target.onDraw.andThen(picture -> peeks.drawnByPeeker(picture, shooter.hero(), nowMs()));
        shooter.onDraw = shooter.onDraw.andThen(picture -> peeks.drawnByShooter(picture, target.hero(), nowMs()));
    }

    private RoomSetup roomFor(LoadedMap yard, Game game) {
        Mode mode = scene.withCart ? Modes.STANDARD.playableOn(yard.level()).first() : Modes.STANDARD.fallback();
        RoomSetup setup = new RoomSetup(
                List.of(yard), RoomSettings.of(yard.level().name(), mode).withBots(0));
        setup.game = game;
        setup.switches = switches;
        setup.maxRewindMs = (int) setting.number("max-rewind");
        setup.idleKickSeconds = 0;
        setup.probe = new Probe() {
            @Override
            public void commandGiven(
                    int seat, PackedInput current, PackedInput presses, boolean guessed, int buffered) {
                (seat == 0 ? targetTrail : shooterTrail).commandGiven(seat, current, presses, guessed, buffered);
            }
        };
        return setup;
    }

    private Participant join(String name, Game game, Scene.Role role, Conditions conditions, Trail trail) {
        Participant participant = measured.join(game, Hello.player(name, role.hero()), conditions, trail);
        participant.displayHz = DISPLAY_HZ;
        trail.follow(participant);
        for (int ms = 0; ms < JOINING_LIMIT_MS && participant.picture() == null; ms++) {
            measured.stepper.stepMs();
        }
        participant.driver = (picture, client) -> play(participant, role, picture);
        return participant;
    }

    private void play(Participant self, Scene.Role role, Picture picture) {
        int beat = self.client.stats.tick - repeatStartTick;
        if (visitorShoots && self.equals(shooter)) {
            return;
        }
        if (repeatStartTick != Frame.NO_TICK && beat >= 0 && beat < scene.repeatTicks && picture.firstPerson) {
            role.part().play(this, self, beat);
        } else {
            self.client.controls.releaseAll();
            self.client.controls.aim(role.yaw(), 0);
        }
        lastBeats[self.seat()] = beat;
    }

    /** Whether a multiple of so many beats has gone by since this client's last frame. */
    boolean hasJustPassed(Participant self, int beat, int everyTicks) {
        return Math.floorDiv(beat, everyTicks) > Math.floorDiv(lastBeats[self.seat()], everyTicks);
    }

    /** Aims the shooter at the target, for a visitor who has no mouse. */
    public void aimForVisitor() {
        Parts.aimAtTarget(this, shooter, 1);
    }

    private void afterTick(Frame frame) {
        World world = world();
        serverPicture.view.lookAt(frame.tick());
        serverPicture.show(frame);
        for (int id = world.first(Event.TYPE); id != Ids.NONE; id = world.next(Event.TYPE, id)) {
            if (world.get(id, Event.TYPE).tick == frame.tick()) {
                serverPicture.cue(frame, frame.rowOf(id));
                Shot shot = world.find(id, Shot.TYPE);
                if (shot != null && Ids.seatOf(id) == shooter.seat()) {
                    umpire.review(world, shot, shooter.seat(), target.hero(), nowMs());
                }
            }
        }
        onServerTick.accept(serverPicture);
        disturbLinks(frame.tick());
        if (frame.tick() >= repeatStartTick + scene.repeatTicks) {
            restartPlay();
        }
    }

    private void disturbLinks(int tick) {
        if (outageTicks.contains(tick)) {
            shooter.conditions.outageFromMs = nowMs() + shooter.conditions.roundTripMs / 2;
            shooter.conditions.outageUntilMs = shooter.conditions.outageFromMs + OUTAGE_MS;
        }
        if (tick - repeatStartTick == scene.lossBeat) {
            shooter.link.down.loseNext(Experiment::isSnapshot);
            target.link.down.loseNext(Experiment::isSnapshot);
        }
    }

    private static boolean isSnapshot(byte[] message) {
        return MessageKind.read(new BitReader().reset(message)) == MessageKind.SNAPSHOT;
    }

    /** Puts the heroes back as if they had just spawned, so that it counts as no misprediction. */
    private void restartPlay() {
        repeatStartTick = world().tick() + settleTicks;
        Staging.reset(world(), target.hero(), scene.target);
        if (!visitorShoots) {
            Staging.reset(world(), shooter.hero(), scene.shooter);
        }
        Staging.returnCart(world());
    }

    public void advance(int ms) {
        measured.stepper.runMs(ms);
    }

    /** The keys of a report of {@code simulate}, and the figures that only the lab has. */
    public Map<String, @Nullable Object> report() {
        Map<String, @Nullable Object> report = measured.report();
        report.put("agreedHits", measured.agreedHits());
        report.put("hitsBehindCover", umpire.hitsBehindCover);
        report.put("leadMetres", world().get(shooter.hero(), Pose.TYPE).x - world().get(target.hero(), Pose.TYPE).x);
        report.put("shooterWaitMs", shooterTrail.longestWaitMs);
        report.put("targetWaitMs", targetTrail.longestWaitMs);
        report.put("sawFirstMs", peeks.sawFirstMs);
        report.put("headStartMs", peeks.headStartMs);
        report.put("hitInCoverMs", peeks.hitInCoverMs);
        report.put("worlds", target.client.killCam() == null ? 1 : 2);
        return report;
    }

    /** Null before the first shot. */
    public @Nullable Verdict verdict() {
        return umpire.latest;
    }

    /** The server's world. */
    public World world() {
        return measured.stepper.world();
    }

    public double nowMs() {
        return measured.stepper.nowMs();
    }
}
