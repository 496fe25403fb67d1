package dev.hindsight.lab;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.game.Game;
import dev.hindsight.lab.simulate.Simulation;
import dev.hindsight.story.Runs;
import dev.hindsight.story.Yards;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The snapshot rate, the interpolation delay, and the figures for how they feel. */
class FeelTest {
    private static final String ROAM = "clients=3 seconds=12 rtt=80 ";

    @Test
    void aCleanLinkFeelsInstantAndSmooth() {
        Runs.Report report = Runs.simulate(ROAM + "seed=1");

        assertThat(report.of("inputDelayMs")).isBetween(8.0, 34.0);
        assertThat(report.of("stutter")).isLessThan(0.01);
        assertThat(report.of("correctionMetres")).isZero();
    }

    @Test
    void eachFigureAnswersToItsOwnCause() {
        assertThat(Runs.simulate(ROAM + "off=prediction").of("inputDelayMs")).isBetween(100.0, 170.0);
        assertThat(Runs.simulate(ROAM + "off=interpolation snapshotEvery=8").of("stutter"))
                .isGreaterThan(0.9);
        assertThat(Runs.simulate(ROAM + "off=redundancy loss=20").of("correctionMetres"))
                .isPositive();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "snapshotEvery=6",
                "snapshotEvery=6 link=tcp",
                "interpolation=170",
                "snapshotEvery=16 maxRewind=500"
            })
    void shotsStayExactWithFewerSnapshotsOrALongerDelay(String timing) {
        Runs.Report report = Runs.simulate("scenario=range clients=4 seconds=15 rtt=60 " + timing);

        assertThat(report.of("shots")).isGreaterThan(50);
        assertThat(report.of("disagreements") + report.of("mispredictions") + report.of("starvedTicks"))
                .isZero();
    }

    @Test
    void fewerSnapshotsSaveBytes() {
        assertThat(Runs.simulate(ROAM + "snapshotEvery=6").of("downBytesPerTick"))
                .isLessThan(Runs.simulate(ROAM + "seed=1").of("downBytesPerTick") / 2);
    }

    @Test
    void aDelayShorterThanTheGapExtrapolatesAndItsMissesAreExplained() {
        Runs.Report report =
                Runs.simulate("scenario=range clients=4 seconds=15 rtt=60 snapshotEvery=8 interpolation=0");

        assertThat(report.of("extrapolatedTicks")).isGreaterThan(report.of("clientTicks") / 2);
        Map<?, ?> causes = (Map<?, ?>) report.keys().get("disagreementsByCause");
        assertThat((Integer) causes.get("extrapolated")).isPositive();
        assertThat(causes.get("unexplained")).isEqualTo(0);
    }

    @Test
    void theTraceHasARowForEachClientAndTickThatAddsUpToTheReport() {
        Simulation simulation = new Simulation(
                Runs.options(Game.STANDARD, ROAM + "loss=20 off=redundancy interpolation=120"), Yards.ARENA, null);
        List<List<String>> rows = new ArrayList<>();
        simulation.traceTo(line -> rows.add(List.of(line.split(",", -1))));
        Runs.Report report = new Runs.Report(simulation.run());
        List<String> header = rows.remove(0);

        assertThat(rows).hasSize((int) report.of("clientTicks")).allMatch(row -> row.size() == header.size());
        assertThat(sum(rows, header.indexOf("guessed")))
                .isEqualTo(report.of("starvedTicks"))
                .isPositive();
        assertThat(sum(rows, header.indexOf("stutterFrames")) / sum(rows, header.indexOf("movingFrames")))
                .isCloseTo(report.of("stutter"), within(0.002));
        assertThat(sum(rows, header.indexOf("interpolationMs")) / rows.size()).isCloseTo(120, within(3.0));
    }

    private static double sum(List<List<String>> rows, int column) {
        return rows.stream()
                .mapToDouble(row -> Double.parseDouble(row.get(column)))
                .sum();
    }
}
