package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.input.PackedInput;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.rewind.Rewind;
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
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One scene, running. Its owner advances it, and looks at it from the two clients and from the server. */
public final class Experiment {
    /** Long enough for both clients to join at any lag. */
    private static final int JOINING_LIMIT_MS = 20_000;
    /** The heroes stand still for this long after they are put back, so that every screen has caught up. */
    private static final int SETTLE_TICKS = 50;

    public final Scene scene;
    public final Setting setting;
    public final Measured measured;
    public final Participant shooter;
    public final Participant target;
    public final Trail shooterTrail;
    public final Trail targetTrail;
    /** Called after each tick, with the server's world as a picture. */
    public Consumer<Picture> onServerTick = picture -> {};
    /** The visitor works the shooter's controls, and its part is left out. */
    public boolean visitorShoots;

    final LineOfSight sight = new LineOfSight();

    private final Picture serverPicture;
    private final Umpire umpire = new Umpire();
    private final int[] lastBeats = new int[Ids.SEATS];
    private int repeatStartTick = Frame.NO_TICK;
    private double owedMs;

    public Experiment(LoadedMap yard, Scene scene, Setting setting) {
        this.scene = scene;
        this.setting = setting;
        shooterTrail = new Trail(this::nowMs);
        targetTrail = new Trail(this::nowMs);
        measured = new Measured(roomFor(yard), Integer.MAX_VALUE - 1);
        world().single(MatchControl.TYPE).endless = true;
        world().single(MatchControl.TYPE).harmless = !scene.inEarnest;
        serverPicture = new Picture(Game.STANDARD.on(yard.level(), 0), Rewind.history(world()));
        // The first to join attacks, and it is the target who pushes the cart.
        target = join("Target", scene.target, setting.target, targetTrail);
        shooter = join("Shooter", scene.shooter, setting.shooter, shooterTrail);
        measured.afterEachTick(this::afterTick);
        restartPlay();
        measured.stepper.runMs(SETTLE_TICKS * Ticks.MS);
        measured.countFromNow();
    }

    private RoomSetup roomFor(LoadedMap yard) {
        Mode mode = scene.withCart ? Modes.STANDARD.playableOn(yard.level()).first() : Modes.STANDARD.fallback();
        RoomSetup setup = new RoomSetup(
                List.of(yard), RoomSettings.of(yard.level().name(), mode).withBots(0));
        setup.switches = setting.switches;
        setup.maxRewindMs = setting.maxRewindMs;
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

    private Participant join(String name, Scene.Role role, Conditions conditions, Trail trail) {
        conditions.outageUntilMs = 0;
        Participant participant = measured.join(Hello.player(name, role.hero()), conditions, trail);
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
        if (frame.tick() >= repeatStartTick + scene.repeatTicks) {
            restartPlay();
        }
    }

    /** Puts the heroes back as if they had just spawned, so that it counts as no misprediction. */
    private void restartPlay() {
        repeatStartTick = world().tick() + SETTLE_TICKS;
        Staging.reset(world(), target.hero(), scene.target);
        if (!visitorShoots) {
            Staging.reset(world(), shooter.hero(), scene.shooter);
        }
        Staging.returnCart(world());
    }

    /** Runs for some simulated time. Fractions of a millisecond are carried over. */
    public void advance(double ms) {
        owedMs += ms;
        int whole = Numbers.floor(owedMs);
        owedMs -= whole;
        measured.stepper.runMs(whole);
    }

    /** Nothing gets through to or from the shooter for this long. */
    public void cutOff(double ms) {
        setting.shooter.outageFromMs = nowMs() + setting.shooter.roundTripMs / 2;
        setting.shooter.outageUntilMs = setting.shooter.outageFromMs + ms;
    }

    /** Null before the first shot. */
    public @Nullable Verdict verdict() {
        return umpire.latest;
    }

    public int hitsBehindCover() {
        return umpire.hitsBehindCover;
    }

    /** The server's world. */
    public World world() {
        return measured.stepper.world();
    }

    public double nowMs() {
        return measured.stepper.nowMs();
    }
}
