package dev.hindsight.lab.simulate;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Hashes;
import dev.hindsight.engine.net.Probe;
import dev.hindsight.engine.replay.ReplaySink;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.MatchControl;
import dev.hindsight.lab.Participant;
import dev.hindsight.lab.RoomStepper;
import dev.hindsight.lab.watch.Measured;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.RoomSetup;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of {@code simulate}. It can be run in slices, so that a page stays responsive. */
public final class Simulation {
    private static final int WARM_UP_TICKS = seconds(3);
    /** Long enough for the latest press to be seen or dropped, and for the last kill cam to start. */
    private static final int DRAIN_TICKS = seconds(2);

    private static final List<Integer> DISPLAY_HZ = List.of(30, 60, 144);

    private final SimulationOptions options;
    private final Measured measured;
    private final RoomStepper stepper;
    private final boolean fullGame;
    private final int lastTick;
    private int stoppedTick = Frame.NO_TICK;
    private @Nullable Lobby arrangedLobby;

    /** Throws IllegalArgumentException if the map does not suit the mode. */
    public Simulation(SimulationOptions options, LoadedMap loadedMap, @Nullable ReplaySink replays) {
        this.options = options;
        if (!options.mode.canPlayOn(loadedMap.level())) {
            throw new IllegalArgumentException("The map " + loadedMap.level().name() + " has no "
                    + options.mode.rules().missingFrom(loadedMap.level()) + ". Choose another map, or the mode "
                    + options.game.modes.playableOn(loadedMap.level()).inWords() + ".");
        }
        RoomSetup setup = new RoomSetup(
                List.of(loadedMap),
                RoomSettings.of(loadedMap.level().name(), options.mode).withBots(0));
        setup.game = options.game;
        setup.seed = options.seed;
        setup.maxRewindMs = options.maxRewindMs;
        setup.switches = options.switches;
        setup.idleKickSeconds = 0;
        setup.replays = replays;
        measured = new Measured(setup, WARM_UP_TICKS);
        stepper = measured.stepper;
        fullGame = options.scenario == Scenario.MATCH;
        lastTick = seconds(options.seconds);
        measured.countUntil(lastTick);

        MatchControl control = stepper.world().single(MatchControl.TYPE);
        control.endless = !fullGame;
        control.harmless = !fullGame;
        for (int index = 0; index < options.clients; index++) {
            Hello hello = Hello.player(nameOfClient(index), heroFor(index));
            Participant participant = measured.join(hello, options.conditionsFor(index), Probe.NONE);
            participant.displayHz = DISPLAY_HZ.get(index % DISPLAY_HZ.size());
            participant.driver = options.scenario.driverFor(index, loadedMap.graph(), Hashes.mix(options.seed, index));
        }
        measured.afterEachTick(frame -> afterTick());
    }

    private String heroFor(int index) {
        if (options.hero != null) {
            return options.hero;
        }
        List<Hero> heroes = options.game.heroes;
        if (options.scenario == Scenario.RANGE) {
            return heroes.get(0).name;
        }
        // Sides are dealt in turn too, so heroes go in pairs, or each side would have only two of them.
        return heroes.get((options.mode.rules().hasSides() ? index / 2 : index) % heroes.size()).name;
    }

    private static String nameOfClient(int index) {
        return "Client " + (index + 1);
    }

    private void afterTick() {
        World world = stepper.world();
        if (!fullGame && !stepper.room.lobby().equals(arrangedLobby)) {
            arrangedLobby = stepper.room.lobby();
            arrangeSides(world);
        }
        boolean over = world.tick() >= lastTick || world.single(Match.TYPE).phase == Match.Phase.RESULT;
        if (over && stoppedTick == Frame.NO_TICK) {
            stoppedTick = world.tick();
            measured.stopCounting();
            stepper.room.stopRecording();
        }
    }

    private void arrangeSides(World world) {
        for (int index = 0; index < stepper.participants.size(); index++) {
            Team team = world.find(Ids.avatar(seatOfClient(index)), Team.TYPE);
            if (team != null) {
                team.side = options.scenario.sideOf(index);
            }
        }
    }

    private int seatOfClient(int index) {
        for (Lobby.Entry entry : stepper.room.lobby().entries) {
            if (entry.name().equals(nameOfClient(index))) {
                return entry.seat();
            }
        }
        return Ids.NONE;
    }

    /** See {@link Measured#traceTo}. */
    public void traceTo(Consumer<String> lines) {
        measured.traceTo(lines);
    }

    /** Runs up to this many ticks, and returns whether the run is over. */
    public boolean advance(int ticks) {
        for (int tick = 0; tick < ticks && !isOver(); tick++) {
            stepper.runMs(Ticks.MS);
            if (isOver()) {
                stepper.room.close("The simulation is over.");
            }
        }
        return isOver();
    }

    public Map<String, @Nullable Object> run() {
        advance(Integer.MAX_VALUE);
        return report();
    }

    /** See {@link Measured#report()}. */
    public Map<String, @Nullable Object> report() {
        return measured.report();
    }

    private boolean isOver() {
        return stoppedTick != Frame.NO_TICK && stepper.world().tick() >= stoppedTick + DRAIN_TICKS;
    }
}
