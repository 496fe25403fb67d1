package dev.hindsight.browser;

import dev.hindsight.bench.Town;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Isolated;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Not a test: {@code scripts/frame-benchmark} runs it, to print what frames and seeks cost. */
@Isolated
class FrameBenchmark extends BrowserTest {

    private static final int WARM_UP_SECONDS = 10;
    private static final int SECONDS = 20;

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void twelvePlayerFight(String backend) throws Exception {
        Tab tab = chromium.newFastTab()
                .beforeEachPage(Chromium.EMPTY_DRAWS)
                .beforeEachPage("localStorage.setItem('hindsight.settings', '{\"version\": 1, \"quality\": 2}');");
        play(
                        tab,
                        server.createRoom("{\"mode\": \"deathmatch\", \"bots\": 11, \"private\": true}"),
                        "backend=" + backend)
                .await("stats.lit");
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
    @ValueSource(strings = {"harbour", "town"})
    void lightBakeOnASlowProcessor(String map) throws Exception {
        Tab tab = chromium.newFastTab().beforeEachPage(Chromium.NO_PICTURE);
        tab.go(server.url + "?" + SMALL).await("stats.lit").run("""
                window.log = [];
                const askForFrame = requestAnimationFrame;
                window.requestAnimationFrame = (draw) => askForFrame((time) => {
                  const startMs = performance.now();
                  window.uploaded = false;
                  draw(time);
                  log.push({startMs, ms: performance.now() - startMs, uploaded, lit: game.stats.lit});
                });
                // A new level makes a new texture, and the log starts again after that frame.
                const allocate = WebGL2RenderingContext.prototype.texImage2D;
                WebGL2RenderingContext.prototype.texImage2D = function (...parameters) { log = []; allocate.apply(this, parameters); };
                const upload = WebGL2RenderingContext.prototype.texSubImage2D;
                WebGL2RenderingContext.prototype.texSubImage2D = function (...parameters) { window.uploaded = true; upload.apply(this, parameters); };
                """);
        tab.cdp("Emulation.setCPUThrottlingRate", Map.of("rate", 4));
        tab.drop(
                map + ".map",
                map.equals("town")
                        ? Town.of(5000)
                        : Files.readAllBytes(Path.of("../shared/src/main/resources/maps/harbour.map")));
        tab.await("stats.tick > 0 && log[0]?.lit === false && log.at(-90)?.lit");
        Object report = tab.run("""
                const frames = log.slice(1);
                const secondsTo = (test) => ((frames.find(test).startMs - frames[0].startMs) / 1000).toFixed(1);
                const median = (lit) => {
                  const times = frames.filter((frame) => frame.lit === lit).map((frame) => frame.ms).sort((a, b) => a - b);
                  return times[times.length >> 1].toFixed(1);
                };
                // A level with no lamps has its draft in the frame that loads it.
                const draftSeconds = frames.find((frame) => frame.uploaded).lit ? 0 : secondsTo((frame) => frame.uploaded);
                return `draft after ${draftSeconds} s, done after ${secondsTo((frame) => frame.lit)} s; script time a frame: ${median(false)} ms meanwhile, ${median(true)} ms after`;
                """);
        System.out.println(map + ": " + report);
    }

    /** Each visit has an origin of its own, and so an empty cache. The first warms the server, and is not counted. */
    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void fromALinkToAPlayableMatch(String backend) throws Exception {
        for (int visit = 0; visit <= 3; visit++) {
            String room = server.createRoom("{\"map\": \"foundry\"}");
            Tab tab = chromium.newFastTab().beforeEachPage(Chromium.NO_PICTURE);
            tab.cdp("Network.enable", Map.of());
            tab.cdp(
                    "Network.emulateNetworkConditions",
                    Map.of(
                            "offline",
                            false,
                            "latency",
                            40,
                            "downloadThroughput",
                            1_250_000,
                            "uploadThroughput",
                            625_000));
            tab.go(asSeenBy(backend + visit, server.url + "?" + SMALL + "&backend=" + backend + "&room=" + room));
            Object report = tab.run("""
                    await until(() => game.stats?.frames > 0);
                    const menuMs = performance.now();
                    part('.quick-play').click();
                    await until(() => game.stats.state === 'playing');
                    return `menu after ${menuMs.toFixed(0)} ms, and playing ${(performance.now() - menuMs).toFixed(0)} ms after the click`;
                    """);
            if (visit > 0) {
                System.out.println(backend + ": " + report);
            }
            closeTabs();
        }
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
}
