package dev.hindsight.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Not a test: {@code scripts/frame-benchmark} runs it. The sync test rolls back twice a tick, on the input and on the
 * snapshot. So the time that it adds to a run, over twice the client ticks, is the cost of one rollback. A report leaves
 * out the ticks at a run's start and end, which roll back too, so a short run is taken from a long one to cancel them.
 */
@Isolated
class RollbackBenchmark extends BrowserTest {
    /** At this round trip a client is 16 to 17 ticks ahead of its newest snapshot. */
    private static final int ROUND_TRIP_MS = 256;

    private static final int SHORT_SECONDS = 4;
    private static final int LONG_SECONDS = 20;

    private record Cost(double ms, double ticks) {}

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void sixteenTicksInAFightOfTwelve(String backend) {
        Tab tab = chromium.open(server.url + "example.html");
        simulate(tab, backend, SHORT_SECONDS, true);
        List<String> rounds = new ArrayList<>();
        while (rounds.size() < 3) {
            Cost few = addedBySyncTest(tab, backend, SHORT_SECONDS);
            Cost many = addedBySyncTest(tab, backend, LONG_SECONDS);
            rounds.add(String.format(Locale.ROOT, "%.2f", (many.ms - few.ms) / (2 * (many.ticks - few.ticks))));
        }
        System.out.println(backend + ": " + String.join(", ", rounds) + " ms for a rollback of 16 ticks");
    }

    private static Cost addedBySyncTest(Tab tab, String backend, int seconds) {
        Cost plain = simulate(tab, backend, seconds, false);
        Cost testing = simulate(tab, backend, seconds, true);
        return new Cost(testing.ms - plain.ms, testing.ticks);
    }

    private static Cost simulate(Tab tab, String backend, int seconds, boolean syncTest) {
        List<?> answer = (List<?>) tab.run("""
                const {simulate} = await import('./hindsight.js');
                const [rtt, backend, seconds, syncTest] = arguments;
                const start = performance.now();
                const report = await simulate({scenario: 'match', seconds, rtt, backend, syncTest});
                return [performance.now() - start, report.clientTicks];
                """, ROUND_TRIP_MS, backend, seconds, syncTest);
        return new Cost(((Number) answer.get(0)).doubleValue(), ((Number) answer.get(1)).doubleValue());
    }
}
