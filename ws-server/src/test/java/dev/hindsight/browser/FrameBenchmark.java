package dev.hindsight.browser;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Not a test: {@code scripts/frame-benchmark} runs it, to print what a frame costs in a fight of twelve. */
class FrameBenchmark extends BrowserTest {
    private static final int WARM_UP_SECONDS = 15;
    private static final int SECONDS = 30;

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void twelvePlayerFight(String backend) throws Exception {
        // Few pixels keep a software GPU from setting the pace. The script's work does not depend on them.
        Tab tab = chromium.newFastTab()
                .beforeEachPage("localStorage.setItem('hindsight.settings', '{\"version\": 1, \"quality\": 2}');");
        play(
                        tab,
                        server.createRoom("{\"mode\": \"deathmatch\", \"bots\": 11, \"private\": true}"),
                        "backend=" + backend)
                .takeControl();
        Object report = tab.run("""
                const [warmUp, seconds] = arguments[0];
                const cpuMs = [];
                let drawCalls = 0;
                for (let tenth = -10 * warmUp; tenth < 10 * seconds; tenth++) {
                  await new Promise((wake) => setTimeout(wake, 100));
                  drawCalls = Math.max(drawCalls, game.stats.drawCalls);
                  if (tenth >= 0 && tenth % 10 === 0) cpuMs.push(game.stats.frameCpuMs);
                }
                cpuMs.sort((a, b) => a - b);
                return `script time a frame: ${cpuMs[seconds >> 1].toFixed(2)} ms in the median second, ${cpuMs.at(-1).toFixed(2)} ms in the worst; at most ${drawCalls} draw calls`;
                """, List.of(WARM_UP_SECONDS, SECONDS));
        System.out.println(tab.get("stats.backend") + ": " + report);
    }
}
