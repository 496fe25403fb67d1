package dev.hindsight.lab.simulate;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.game.Game;
import dev.hindsight.game.match.Mode;
import dev.hindsight.lab.OptionReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The options of {@code simulate}, checked. */
public final class SimulationOptions {
    /** As the module's {@code simulate()} spells them. */
    public static final List<String> NAMES = List.of(
            "scenario",
            "map",
            "mode",
            "hero",
            "clients",
            "seconds",
            "seed",
            "rtt",
            "jitter",
            "loss",
            "bandwidth",
            "link",
            "outage",
            "maxRewind",
            "snapshotEvery",
            "interpolation",
            "off",
            "syncTest");

    private static final int MAX_DELAY_MS = 1000;
    private static final int MAX_SECONDS = 86_400;

    final Scenario scenario;
    /** A name or a file, which the caller turns into a loadedMap. */
    public final String map;

    public final Mode mode;
    /** Null to deal the heroes in turn. */
    public final @Nullable String hero;

    public final int clients;
    public final double seconds;
    public final int seed;
    public final int maxRewindMs;
    public final Switches switches = new Switches();
    public final Game game;

    private final List<Double> roundTrips = new ArrayList<>();
    private final Conditions link = new Conditions();

    /** The lookup gives an option's text by its name, or null. A bad one throws IllegalArgumentException. */
    public SimulationOptions(Game game, Function<String, @Nullable String> lookup) {
        this.game = game;
        OptionReader options = new OptionReader(lookup);
        scenario = Scenario.read(options);
        mode = Objects.requireNonNull(game.modes.byId(
                options.choice("mode", game.modes.ids(), game.modes.fallback().id())));
        String namedMap = options.text("map");
        map = namedMap != null ? namedMap : mode.usualMap();
        List<String> heroes = new ArrayList<>();
        game.heroes.forEach(each -> heroes.add(each.name));
        hero = options.text("hero") == null
                ? null
                : options.choice("hero", scenario == Scenario.RANGE ? heroes.subList(0, 1) : heroes);
        clients = options.whole("clients", Ids.SEATS, 1, Ids.SEATS);
        seconds = options.number("seconds", 60, 1, MAX_SECONDS);
        seed = options.whole("seed", 1, Integer.MIN_VALUE, Integer.MAX_VALUE);
        maxRewindMs = options.whole("maxRewind", RewindCap.DEFAULT_MS, 0, RewindCap.MAX_MS);
        options.mechanismsOff("off", switches);
        options.timing("snapshotEvery", switches);
        switches.syncTest = options.choice("syncTest", List.of("false", "true")).equals("true");
        readLink(options);
    }

    private void readLink(OptionReader options) {
        options.parts("rtt", ',').forEach(part -> roundTrips.add(options.parse("rtt", part, 0, MAX_DELAY_MS)));
        link.jitterMs = options.number("jitter", 0, 0, MAX_DELAY_MS);
        link.lossPercent = options.number("loss", 0, 0, 100);
        link.kilobitsPerSecond = options.number("bandwidth", 0, 1, 10_000_000);
        link.tcp = options.choice("link", List.of("datagram", "tcp")).equals("tcp");
        List<String> outage = options.parts("outage", ':');
        if (outage.size() == 2) {
            link.outageFromMs = 1000 * options.parse("outage", outage.get(0), 0, MAX_SECONDS);
            link.outageUntilMs = link.outageFromMs + options.parse("outage", outage.get(1), 0, 60_000);
        } else if (!outage.isEmpty()) {
            throw options.refusal("outage", "START_S:LENGTH_MS, such as 10:300");
        }
    }

    Conditions conditionsFor(int client) {
        Conditions conditions = new Conditions();
        conditions.roundTripMs = roundTrips.isEmpty() ? 0 : roundTrips.get(client % roundTrips.size());
        conditions.jitterMs = link.jitterMs;
        conditions.lossPercent = link.lossPercent;
        conditions.kilobitsPerSecond = link.kilobitsPerSecond;
        conditions.tcp = link.tcp;
        conditions.outageFromMs = link.outageFromMs;
        conditions.outageUntilMs = link.outageUntilMs;
        return conditions;
    }
}
