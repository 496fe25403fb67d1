package dev.hindsight.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.replay.MemorySink;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.game.hero.Heroes;
import dev.hindsight.game.kit.Hero;
import dev.hindsight.game.mode.deathmatch.Deathmatch;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.room.protocol.RoomSettings;
import dev.hindsight.story.Runs;
import dev.hindsight.story.Story;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The table in docs/netcode.md. The build runs it on one seed, and scripts/sweep on twenty. */
class NetcodeFiguresTest {
    private static final int SEEDS = Integer.getInteger("seeds", 1);
    private static final boolean SWEEP = SEEDS > 1;

    /** For a row that is repeated over many links. The sweep runs each for the full minute. */
    private static final String SHORTER = SWEEP ? "" : " seconds=30";

    private static final int ABILITIES =
            Heroes.ALL.stream().mapToInt(hero -> hero.abilities.size()).sum();
    private static final double ANY = Double.POSITIVE_INFINITY;

    private static List<Row> timing() {
        List<Row> rows = new ArrayList<>();
        for (int rtt : List.of(0, 60, 180, 400)) {
            rows.add(new Row("rtt=" + rtt)
                    .zero("mispredictions", "starvedTicks")
                    .atMost("bufferTicksMax", 2)
                    .percent("ridingTicks", "clientTicks", 5, 100));
        }
        rows.add(new Row("rtt=100 jitter=20 loss=10")
                .percent("starvedTicks", "clientTicks", 0, 0.25)
                .percent("mispredictions", "clientTicks", 0, 0.5)
                .atMost("bufferTicksMax", 4)
                .atLeast("presses", 100)
                .zero("pressesLost", "pressesDoubled"));
        rows.add(new Row("rtt=100 jitter=20 loss=10 off=redundancy")
                .percent("starvedTicks", "clientTicks", 8, 12)
                .atLeast("pressesLost", 1));
        rows.add(new Row("rtt=100 loss=2 link=tcp")
                .comparedWith("rtt=100 loss=2 link=tcp off=dilation")
                .percent("starvedTicks", "clientTicks", 1, 4)
                .figure(
                        "starved % of that without dilation",
                        0,
                        50,
                        both -> 100
                                * both.run().of("starvedTicks")
                                / both.other().of("starvedTicks"))
                .atMost("bufferTicksMax", 8)
                .zero("pressesLost", "pressesDoubled"));
        rows.add(new Row("rtt=150 loss=2 link=tcp")
                .percent("starvedTicks", "clientTicks", 6, 11)
                .zero("pressesLost"));
        rows.add(new Row("rtt=200 loss=2 link=tcp")
                .percent("starvedTicks", "clientTicks", 10, 20)
                .zero("pressesLost"));
        for (int rtt : List.of(150, 200)) {
            rows.add(new Row("rtt=" + rtt + " loss=2")
                    .percent("starvedTicks", "clientTicks", 0, 0.25)
                    .zero("pressesLost"));
        }
        rows.add(new Row("rtt=100 outage=10:300")
                .comparedWith("rtt=100")
                .between("minTickMs", 15.2, 15.2)
                .between("maxTickMs", 16.8, 16.8)
                .figure(
                        "bufferTicksMax above that with no outage",
                        1,
                        ANY,
                        both -> both.run().of("bufferTicksMax") - both.other().of("bufferTicksMax"))
                .atMost("bufferTicksEnd", 2)
                .zero("pressesLost"));
        return rows;
    }

    private static List<Row> shooting() {
        List<Row> rows = new ArrayList<>();
        for (String link : List.of("datagram", "tcp")) {
            for (String rtt : List.of("0", "60", "180", "20,80,180")) {
                rows.add(new Row("scenario=range rtt=" + rtt + " link=" + link + SHORTER)
                        .zero("disagreements", "extrapolatedTicks")
                        .atLeast("shots", SWEEP ? 1000 : 500)
                        .percent("serverHits", "shots", 40, 90)
                        .atLeast("blockedByMovers", 1)
                        .atMost("maxRewindMs", rtt.equals("60") ? 180 : 288));
            }
        }
        rows.add(new Row("scenario=range rtt=100 jitter=10 loss=5").percent("disagreements", "shots", 0, 1));
        rows.add(new Row("scenario=range rtt=50 jitter=10 loss=1 link=tcp").percent("disagreements", "shots", 0, 2));
        rows.add(new Row("scenario=range rtt=180 off=rewind").percent("disagreements", "shots", 25, 100));
        rows.add(new Row("scenario=range off=bounds")
                .comparedWith("scenario=range")
                .figure(
                        "same stateHash",
                        1,
                        1,
                        both -> both.run()
                                        .keys()
                                        .get("stateHash")
                                        .equals(both.other().keys().get("stateHash"))
                                ? 1
                                : 0)
                .figure(
                        "times as many rewound",
                        3,
                        ANY,
                        both -> both.run().of("rewoundPerShot") / both.other().of("rewoundPerShot")));
        rows.add(new Row("scenario=range rtt=400")
                .between("maxRewindMs", 288, 288)
                .percent("extrapolatedTicks", "clientTicks", 90, 100));
        return rows;
    }

    private static List<Row> rollback() {
        List<Row> rows = new ArrayList<>();
        for (String scenario : List.of("roam", "range", "match")) {
            rows.add(new Row("scenario=" + scenario + " rtt=60 syncTest=true" + (SWEEP ? "" : " seconds=10 clients=4"))
                    .zero("desyncs"));
        }
        for (Hero hero : Heroes.ALL) {
            rows.add(new Row("hero=" + hero.name + " rtt=150 seconds=20 clients=4 syncTest=true")
                    .zero("mispredictions", "desyncs")
                    .figure("abilities used", 1, ANY, outcome -> abilitiesUsed(outcome.run())));
        }
        return rows;
    }

    private static List<Row> matches() {
        return List.of(
                new Row("scenario=match mode=payload rtt=80 seconds=900")
                        .atLeast("kills", 30)
                        .zero("escaped")
                        .atMost("stuck", 3)
                        .percent("disagreements", "shots", 0, 2)
                        .figure("abilities used", ABILITIES, ABILITIES, outcome -> abilitiesUsed(outcome.run()))
                        .figure(
                                "attackers won",
                                0,
                                1,
                                outcome -> List.of("defenders", "attackers")
                                        .indexOf(String.valueOf(
                                                outcome.run().keys().get("winner")))),
                new Row("scenario=match rtt=70")
                        .atMost("upBytesPerTick", 24)
                        .atMost("downBytesPerTick", 120)
                        .atMost("reelBytesPerTick", 30)
                        .atMost("largestDatagram", 1000),
                new Row("scenario=match rtt=150 loss=2")
                        .atMost("downBytesPerTick", 120)
                        .atMost("reelBytesPerTick", 30)
                        .atMost("largestDatagram", 1000),
                new Row("scenario=match link=tcp rtt=60").atMost("downBytesPerTick", 50));
    }

    private static double abilitiesUsed(Runs.Report run) {
        return (double) ((Map<?, ?>) run.keys().get("abilityUses"))
                .values().stream().filter(uses -> (Integer) uses > 0).count();
    }

    @TestFactory
    Stream<DynamicTest> everyRowShowsItsFigures() {
        return Stream.of(matches(), timing(), shooting(), rollback())
                .flatMap(List::stream)
                .filter(row -> row.options.contains(System.getProperty("rows", "")))
                .map(row -> dynamicTest(row.options, () -> check(row)));
    }

    private static void check(Row row) {
        List<Row.Outcome> outcomes =
                IntStream.rangeClosed(1, SEEDS).mapToObj(row::run).toList();
        SoftAssertions softly = new SoftAssertions();
        StringBuilder summary = new StringBuilder(row.options);
        for (Row.Figure figure : row.figures) {
            DoubleSummaryStatistics range = new DoubleSummaryStatistics();
            for (int seed = 1; seed <= SEEDS; seed++) {
                double value = figure.value().applyAsDouble(outcomes.get(seed - 1));
                softly.assertThat(value)
                        .as("%s seed=%d: %s", row.options, seed, figure.name())
                        .isBetween(figure.least(), figure.most());
                range.accept(value);
            }
            summary.append("\n    %s: %.2f to %.2f, mean %.2f"
                    .formatted(figure.name(), range.getMin(), range.getMax(), range.getAverage()));
            if (SEEDS >= 20 && figure.name().equals("attackers won")) {
                softly.assertThat(range.getAverage())
                        .as("each side wins at least 4 of 20")
                        .isBetween(0.2, 0.8);
            }
        }
        if (SWEEP) {
            System.out.println(summary);
        }
        softly.assertAll();
    }

    @Test
    void tenMinutesOfTwelvePlayersMakeAReplayOfUnderTenMegabytes() {
        MemorySink file = new MemorySink();
        Story bots =
                Story.of(List.of(Yards.ARENA), RoomSettings.of("test", Deathmatch.MODE), setup -> setup.replays = file);
        bots.control().endless = true;
        bots.knock(new Hello("", "", true, ""), Story.link(0)).participant.displayHz = 0;
        bots.run(600_000);
        bots.room().close("");
        assertThat(Recording.ofFile(file.finished()).ticks()).isGreaterThan(Ticks.seconds(599));
        assertThat(file.finished().length).isLessThan(10_000_000);
    }

    @Test
    void onTheFoundryHalfOfTheEnemiesOutOfSightAreWithheldAndNonePopsIn() {
        Runs.Report culled = Runs.simulate("scenario=match map=foundry rtt=200 seconds=30");
        assertThat(culled.of("withheldShare")).isGreaterThanOrEqualTo(0.5);
        assertThat(culled.of("sightings")).isGreaterThan(300);
        assertThat(culled.of("popIns")).isZero();
        assertThat(Runs.simulate("scenario=match map=foundry rtt=200 seconds=8 off=culling")
                        .of("withheldShare"))
                .isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"range", "match"})
    void aScenarioWithEnemiesRunsWhereTheyAreWithheld(String scenario) {
        Runs.Report run = Runs.simulate("scenario=" + scenario + " map=foundry seconds=6");

        assertThat(run.of("withheldShare")).isPositive();
    }

    /** A part of the sweep that docs/fair-play.md gives. */
    @ParameterizedTest
    @ValueSource(
            strings = {"link=datagram loss=5 mode=deathmatch map=arena", "link=tcp loss=2 mode=payload map=foundry"})
    void everyDisagreementInAMatchHasACause(String options) {
        Runs.Report run = Runs.simulate("scenario=match rtt=20,80,150,200,260 jitter=20 seconds=45 " + options);
        Map<?, ?> byCause = (Map<?, ?>) run.keys().get("disagreementsByCause");
        assertThat(byCause.get("unexplained")).isEqualTo(0);
        assertThat(byCause.values().stream().mapToInt(count -> (Integer) count).sum())
                .isEqualTo((int) run.of("disagreements"))
                .isGreaterThan(10);
        assertThat(run.of("projectileDisagreements")).isLessThan(run.of("projectileHits"));
    }
}
