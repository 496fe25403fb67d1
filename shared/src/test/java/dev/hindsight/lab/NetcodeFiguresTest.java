package dev.hindsight.lab;

import static dev.hindsight.story.Runs.simulate;
import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.ecs.Ticks;
import dev.hindsight.game.Game;
import dev.hindsight.replay.MemorySink;
import dev.hindsight.story.Runs.Report;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The table in docs/netcode.md, on one seed. scripts/sweep runs the same rows on twenty. */
class NetcodeFiguresTest {
    @ParameterizedTest
    @ValueSource(ints = {0, 60, 180, 400})
    void aCleanLinkNeverMispredictsOrStarves(int rtt) {
        Report run = simulate("rtt=" + rtt);
        assertThat(run.of("mispredictions")).isZero();
        assertThat(run.of("starvedTicks")).isZero();
        assertThat(run.of("bufferTicksMax")).isLessThanOrEqualTo(2);
        assertThat(run.share("ridingTicks", "clientTicks")).isGreaterThanOrEqualTo(0.05);
    }

    @Test
    void redundancyHidesHeavyLoss() {
        Report run = simulate("rtt=100 jitter=20 loss=10");
        assertThat(run.share("starvedTicks", "clientTicks")).isLessThanOrEqualTo(0.0025);
        assertThat(run.share("mispredictions", "clientTicks")).isLessThanOrEqualTo(0.005);
        assertThat(run.of("bufferTicksMax")).isLessThanOrEqualTo(4);
        assertEveryPressCountsOnce(run);
    }

    @Test
    void withoutRedundancyEachLossStarvesATick() {
        Report run = simulate("rtt=100 jitter=20 loss=10 off=redundancy");
        assertThat(run.share("starvedTicks", "clientTicks")).isBetween(0.08, 0.12);
        assertThat(run.of("pressesLost")).isPositive();
    }

    @Test
    void dilationHidesTheStallsOfTcp() {
        Report run = simulate("rtt=100 loss=2 link=tcp");
        assertThat(run.share("starvedTicks", "clientTicks")).isLessThanOrEqualTo(0.02);
        assertThat(run.of("starvedTicks"))
                .isLessThanOrEqualTo(
                        simulate("rtt=100 loss=2 link=tcp off=dilation").of("starvedTicks") / 2);
        assertThat(run.of("bufferTicksMax")).isLessThanOrEqualTo(8);
        assertEveryPressCountsOnce(run);
    }

    @Test
    void theBufferGrowsAfterAnOutageAndShrinksAgain() {
        Report run = simulate("rtt=100 outage=10:300");
        assertThat(run.of("minTickMs")).isEqualTo(15.2);
        assertThat(run.of("maxTickMs")).isEqualTo(16.8);
        assertThat(run.of("bufferTicksMax"))
                .isGreaterThanOrEqualTo(simulate("rtt=100").of("bufferTicksMax") + 1);
        assertThat(run.of("bufferTicksEnd")).isLessThanOrEqualTo(2);
        assertEveryPressCountsOnce(run);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = ' ',
            value = {
                "0 datagram",
                "60 datagram",
                "180 datagram",
                "20,80,180 datagram",
                "0 tcp",
                "60 tcp",
                "180 tcp",
                "20,80,180 tcp"
            })
    void theServerAgreesWithEveryShotAsItWasDrawn(String rtt, String link) {
        Report run = simulate("scenario=range rtt=" + rtt + " link=" + link);
        assertThat(run.of("disagreements")).isZero();
        assertThat(run.of("shots")).isGreaterThanOrEqualTo(1000);
        assertThat(run.share("serverHits", "shots")).isBetween(0.4, 0.9);
        assertThat(run.of("blockedByMovers")).isPositive();
        assertThat(run.of("extrapolatedTicks")).isZero();
        assertThat(run.of("maxRewindMs")).isLessThanOrEqualTo(rtt.equals("60") ? 180 : 288);
    }

    @ParameterizedTest
    @CsvSource({"rtt=100 jitter=10 loss=5, 0.01", "rtt=50 jitter=10 loss=1 link=tcp, 0.02"})
    void aBadLinkCostsFewShots(String link, double most) {
        assertThat(simulate("scenario=range " + link).share("disagreements", "shots"))
                .isLessThanOrEqualTo(most);
    }

    @Test
    void withoutRewindManyShotsDisagree() {
        assertThat(simulate("scenario=range rtt=180 off=rewind").share("disagreements", "shots"))
                .isGreaterThanOrEqualTo(0.25);
    }

    @Test
    void sweptBoxesSaveWorkAndChangeNothing() {
        Report with = simulate("scenario=range");
        Report without = simulate("scenario=range off=bounds");
        assertThat(without.keys().get("stateHash")).isEqualTo(with.keys().get("stateHash"));
        assertThat(without.of("rewoundPerShot")).isGreaterThanOrEqualTo(3 * with.of("rewoundPerShot"));
    }

    @Test
    void beyondTheCapClientsDeadReckon() {
        Report run = simulate("scenario=range rtt=400");
        assertThat(run.of("maxRewindMs")).isEqualTo(288);
        assertThat(run.share("extrapolatedTicks", "clientTicks")).isGreaterThanOrEqualTo(0.9);
    }

    @ParameterizedTest
    @ValueSource(strings = {"roam", "range", "match"})
    void everyRollbackRepeatsItself(String scenario) {
        Report run = simulate("scenario=" + scenario + " rtt=100 seconds=10 clients=4 syncTest=true");
        assertThat(run.keys().get("firstDesync")).isNull();
        assertThat(run.of("desyncs")).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"flint", "vault", "rime", "solder"})
    void everyHeroIsPredictedExactly(String hero) {
        Report run = simulate("hero=" + hero + " rtt=150 seconds=30 clients=4 syncTest=true");
        assertThat(run.of("mispredictions")).isZero();
        assertThat(run.of("desyncs")).isZero();
        assertThat(((Map<?, ?>) run.keys().get("abilityUses")).values()).anyMatch(uses -> (Integer) uses > 0);
    }

    @Test
    void botsPlayAPayloadMatchToItsEnd() {
        Report run = simulate("scenario=match mode=payload rtt=80 seconds=900");
        assertThat(run.keys().get("winner")).isIn("attackers", "defenders");
        assertThat(run.of("kills")).isGreaterThanOrEqualTo(30);
        assertThat(((Map<?, ?>) run.keys().get("abilityUses")).values())
                .hasSize(16)
                .allMatch(uses -> (Integer) uses > 0);
        assertThat(run.of("escaped")).isZero();
        assertThat(run.of("stuck")).isLessThanOrEqualTo(3);
        assertThat(run.share("disagreements", "shots")).isLessThanOrEqualTo(0.02);
    }

    @Test
    void aMatchStaysWithinItsBytes() {
        MemorySink file = new MemorySink();
        Report tcp = simulate(Game.STANDARD, "scenario=match link=tcp rtt=60", file);
        assertThat(tcp.of("downBytesPerTick")).isLessThanOrEqualTo(75);
        assertThat(simulate("scenario=match rtt=60").of("upBytesPerTick")).isLessThanOrEqualTo(32);
        assertThat(file.finished().length / tcp.of("ticks") * Ticks.seconds(600))
                .as("ten minutes of replay")
                .isLessThan(10e6);
    }

    private static void assertEveryPressCountsOnce(Report run) {
        assertThat(run.of("presses")).isGreaterThan(100);
        assertThat(run.of("pressesLost")).isZero();
        assertThat(run.of("pressesDoubled")).isZero();
    }
}
