package dev.hindsight.browser;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Not a test: {@code scripts/frame-benchmark} runs it, to print what frames, seeks and kill cams cost. */
class FrameBenchmark extends BrowserTest {
    private static final int WARM_UP_SECONDS = 10;
    private static final int SECONDS = 20;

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

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void seeks(String backend, @TempDir Path folder) throws Exception {
        Path file = folder.resolve("match.hsreplay");
        PackagedJar.run("simulate", "--scenario", "match", "--seconds", "60", "--record", file.toString());
        Tab tab =
                chromium.open(server.url + "?" + SMALL + "&backend=" + backend).awaitState("menu");
        tab.drop("match.hsreplay", Files.readAllBytes(file)).awaitState("replay");
        Object slowestMs = tab.run("""
                const askForFrame = requestAnimationFrame;
                let slowest = 0;
                window.requestAnimationFrame = (draw) => askForFrame((time) => {
                  const startMs = performance.now();
                  part('.seek').value = (game.stats.frames * 1543) % part('.seek').max;
                  part('.seek').dispatchEvent(new Event('input'));
                  draw(time);
                  slowest = Math.max(slowest, performance.now() - startMs);
                });
                await until(() => game.stats.frames > stats.frames + 30);
                return slowest.toFixed(0);
                """);
        System.out.println(backend + ": script time of the slowest of 30 seeks, with its frame: " + slowestMs + " ms");
    }

    @Test
    void aHundredKillCams() {
        Tab tab = playInPage(chromium.newFastTab().beforeEachPage(ADJUSTABLE_CLOCK), "scale=0.1");
        tab.run("""
                window.killCams = 0;
                timeScale = 25;
                (async () => {
                  for (;;) {
                    await until(() => game.stats.worlds === 2 && shown('.tint.cinema'));
                    killCams++;
                    for (const type of ['keydown', 'keyup']) part('.frame').dispatchEvent(new KeyboardEvent(type, {code: 'Space'}));
                    await until(() => !shown('.tint.cinema'));
                  }
                })();
                """);
        for (int count = 20; count <= 100; count += 20) {
            Object megabytes = tab.await("killCams >= " + count)
                    .run("gc(); return (performance.memory.usedJSHeapSize / 1e6).toFixed(1);");
            System.out.println("Heap after " + count + " kill cams: " + megabytes + " MB");
        }
    }
}
