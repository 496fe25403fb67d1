package dev.hindsight.browser;

import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Not a test: {@code scripts/frame-benchmark} runs it. The sync test rolls back twice a tick, on the input and on the
 * snapshot. So the time that it adds to a run, over twice the client ticks, is the cost of one rollback.
 */
@Isolated
class RollbackBenchmark extends BrowserTest {
    /** At this round trip a client is 16 to 17 ticks ahead of its newest snapshot. */
    private static final int ROUND_TRIP_MS = 256;

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void sixteenTicksInAFightOfTwelve(String backend) {
        Object ms = chromium.open(server.url + "example.html").run("""
                const {simulate} = await import('./hindsight.js');
                const time = async (syncTest) => {
                  const start = performance.now();
                  const report = await simulate({scenario: 'match', seconds: 20, rtt: arguments[0], backend: arguments[1], syncTest});
                  return [performance.now() - start, report.clientTicks];
                };
                const [[plain], [testing, counted]] = [await time(false), await time(true)];
                // The uncounted ticks roll back too, so this errs on the slow side.
                return ((testing - plain) / (2 * counted)).toFixed(3);
                """, ROUND_TRIP_MS, backend);
        System.out.println(backend + ": at most " + ms + " ms for a rollback of 16 ticks");
    }
}
