package dev.hindsight.browser;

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

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void sixteenTicksInAFightOfTwelve(String backend) {
        Object ms = chromium.open(server.url + "example.html").run("""
                const {simulate} = await import('./hindsight.js');
                const time = async (seconds, syncTest) => {
                  const start = performance.now();
                  const report = await simulate({scenario: 'match', seconds, rtt: arguments[0], backend: arguments[1], syncTest});
                  return [performance.now() - start, report.clientTicks];
                };
                const added = async (seconds) => {
                  const [[plain], [testing, ticks]] = [await time(seconds, false), await time(seconds, true)];
                  return [testing - plain, 2 * ticks];
                };
                await time(4, true);
                const rounds = [];
                while (rounds.length < 3) {
                  const [[shortMs, few], [longMs, many]] = [await added(4), await added(20)];
                  rounds.push((longMs - shortMs) / (many - few));
                }
                return rounds.sort((a, b) => a - b).map((each) => each.toFixed(2)).join(', ');
                """, ROUND_TRIP_MS, backend);
        System.out.println(backend + ": " + ms + " ms for a rollback of 16 ticks, in three rounds");
    }
}
