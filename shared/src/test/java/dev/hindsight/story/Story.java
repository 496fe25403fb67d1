package dev.hindsight.story;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.game.mode.payload.Payload;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.lab.RoomStepper;
import dev.hindsight.lab.watch.Measured;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.Room;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.people.Secrets;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/** A room on the stepper, with the verbs that let a test read as a short story. */
public final class Story {
    public final Measured measured;
    public final RoomStepper stepper;
    /** Every event that the server has made. */
    public final List<Actor.Seen> events = new ArrayList<>();

    public Consumer<Frame> onTick = frame -> {};
    private final List<Actor> actors = new ArrayList<>();

    /** An endless deathmatch with no bots. */
    public static Story on(LoadedMap loadedMap) {
        return on(loadedMap, setup -> {});
    }

    public static Story on(LoadedMap loadedMap, Consumer<RoomSetup> changes) {
        Story story = of(
                List.of(loadedMap),
                RoomSettings.of(loadedMap.level().name(), Deathmatch.MODE).withBots(0),
                changes);
        story.control().endless = true;
        return story;
    }

    public static Story payload(LoadedMap loadedMap) {
        return of(
                List.of(loadedMap),
                RoomSettings.of(loadedMap.level().name(), Payload.MODE).withBots(0),
                setup -> {});
    }

    public static Story of(List<LoadedMap> maps, RoomSettings settings, Consumer<RoomSetup> changes) {
        RoomSetup setup = new RoomSetup(maps, settings);
        AtomicInteger tokens = new AtomicInteger();
        setup.secrets = new Secrets() {
            @Override
            public String newToken() {
                return "token-" + tokens.incrementAndGet();
            }

            @Override
            public String hash(String secret) {
                return "digest-" + secret.hashCode();
            }
        };
        setup.idleKickSeconds = 0;
        changes.accept(setup);
        return new Story(setup);
    }

    private Story(RoomSetup setup) {
        measured = new Measured(setup, 0);
        stepper = measured.stepper;
        measured.afterEachTick(frame -> {
            World world = world();
            for (int id = world.first(Event.TYPE); id != Ids.NONE; id = world.next(Event.TYPE, id)) {
                if (world.get(id, Event.TYPE).tick == world.tick()) {
                    events.add(Actor.Seen.of(world, id, Ids.seatOf(id), true, true, false));
                }
            }
            onTick.accept(frame);
        });
    }

    public static Conditions link(double roundTripMs) {
        Conditions conditions = new Conditions();
        conditions.roundTripMs = roundTripMs;
        return conditions;
    }

    /** Joins and stands at a spot, facing ahead, with its clock settled. */
    public Actor enter(String hero, double roundTripMs, double x, double z) {
        Actor actor = join(Hello.player(hero, hero), link(roundTripMs));
        place(actor, x, 0, z);
        return actor;
    }

    /** Joins, and waits for the first picture. */
    public Actor join(Hello hello, Conditions conditions) {
        Actor actor = knock(hello, conditions);
        until(() -> actor.picture() != null);
        run(500);
        return actor;
    }

    /** Says hello, and does not wait. */
    public Actor knock(Hello hello, Conditions conditions) {
        Actor actor = new Actor(this);
        actor.attach(measured.join(hello, conditions, actor));
        actors.add(actor);
        return actor;
    }

    /** Moves a hero on the server, waits until all have seen it, and forgets what came before. */
    public void place(Actor actor, double x, double y, double z) {
        Motions.teleport(world(), actor.onServer(Motion.TYPE), actor.onServer(Pose.TYPE), x, y + 0.01, z);
        actor.onServer(Status.TYPE).protectedUntil = 0;
        actor.controls.aim(0, 0);
        run(1000);
        forget();
    }

    public void forget() {
        events.clear();
        for (Actor actor : actors) {
            actor.cues.clear();
            actor.mispredictions.clear();
        }
    }

    /** Ends a hero as if another had shot them, or with null, the world. */
    public void kill(Actor victim, Actor killer) {
        victim.onServer(Status.TYPE).protectedUntil = 0;
        HealthChanges.damage(world(), victim.hero(), 1000).seat = killer == null ? Ids.NONE : killer.seat();
        run(Ticks.MS);
    }

    public void run(int ms) {
        stepper.runMs(ms);
    }

    /** Returns how many milliseconds it took. */
    public int until(BooleanSupplier condition) {
        return until(20_000, condition);
    }

    public int until(int limitMs, BooleanSupplier condition) {
        for (int ms = 0; ms < limitMs; ms++) {
            if (condition.getAsBoolean()) {
                return ms;
            }
            stepper.stepMs();
        }
        throw new AssertionError("It did not happen within " + limitMs + " ms.");
    }

    /** Runs until this client has made one more tick. */
    public void nextTickOf(Actor actor) {
        int tick = actor.client.stats.tick;
        until(() -> actor.client.stats.tick > tick);
    }

    public void cutOff(Actor actor, int ms) {
        actor.participant.conditions.outageFromMs = stepper.nowMs();
        actor.participant.conditions.outageUntilMs = stepper.nowMs() + ms;
    }

    public List<Actor.Seen> happened(Class<?> kind) {
        return events.stream().filter(event -> event.kind() == kind).toList();
    }

    public double figure(String key) {
        return ((Number) measured.report().get(key)).doubleValue();
    }

    public World world() {
        return stepper.world();
    }

    public Room room() {
        return stepper.room;
    }

    public Match match() {
        return world().single(Match.TYPE);
    }

    public MatchControl control() {
        return world().single(MatchControl.TYPE);
    }
}
