package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Kill cams, replay files and dropped maps. */
class ReplayIT extends BrowserTest {
    private static final String COUNT_GPU_OBJECTS = """
            window.gpuObjects = 0;
            const gl = WebGL2RenderingContext.prototype;
            for (const name of Object.getOwnPropertyNames(gl).filter((name) => name.startsWith('create'))) {
              const create = gl[name];
              gl[name] = function (...parameters) { gpuObjects++; return create.apply(this, parameters); };
            }
            """;

    private byte[] replay;

    @Override
    String[] serverOptions() {
        return new String[] {"--maps", TEST_MAPS};
    }

    @BeforeAll
    void record(@TempDir Path folder) throws Exception {
        Path file = folder.resolve("match.hsreplay");
        PackagedJar.run(
                "simulate", "--scenario", "match", "--rtt", "150", "--seconds", "25", "--record", file.toString());
        replay = Files.readAllBytes(file);
    }

    @Test
    @RacesTheClock("a kill cam lasts eight seconds")
    void aKillCamRunsInASecondWorldWhileTheLiveOneGoesOnAndAKeySkipsIt() throws Exception {
        Tab tab = chromium.newTab().beforeEachPage(COUNT_GPU_OBJECTS);
        play(
                        tab,
                        server.createRoom("{\"map\": \"cage\", \"bots\": 2, \"skill\": \"normal\", \"private\": true}"),
                        "name=Ada")
                .takeControl();
        tab.run("window.victims = []; game.addEventListener('kill', (event) => victims.push(event.detail.victim));");
        double gpuObjects = tab.number("gpuObjects");

        tab.await(
                "victims.includes('Ada') && stats.state === 'killcam' && stats.worlds === 2 && part('.caption small').textContent === 'Kill cam'");
        tab.awaitTicks(10);
        tab.awaitWhile("stats.worlds === 1", () -> tab.press("Space")).awaitState("playing");
        assertThat(tab.number("gpuObjects")).isEqualTo(gpuObjects);
    }

    @Test
    void aDroppedReplayPausesSeeksAndExplainsAShot() {
        Tab tab = menu().drop("match.hsreplay", replay)
                .await("stats.state === 'replay' && stats.tick > 0")
                .click(".toggle");
        assertThat(tab.number("part('.kill-marks').children.length")).isGreaterThan(1);

        tab.choose(".seek", 1000).awaitFrames(2);
        double tick = tab.number("stats.tick");
        tab.choose(".seek", 400).awaitFrames(3);
        assertThat(tab.number("stats.tick")).isEqualTo(tick - 600);

        tab.choose(".eyes", -1).click(".later-shot").await("shown('.inspector')");
        // A turret shoots at the present, so the first shot need not be a rewound one.
        tab.awaitWhile(
                "/ hit .* rewound \\d{3} ms/.test(part('.verdict').textContent)",
                () -> tab.click(".later-shot").awaitFrames(1));
        assertThat(tab.text(".verdict"))
                .matches(
                        ".+ hit .+ The server rewound [12]\\d\\d ms, in which the target had moved \\d+\\.\\d\\d m\\.");

        tab.choose(".speed", 4).click(".toggle").await("stats.tick > " + tick);
    }

    @Test
    void theViewerWorksByKeyboardReturnsFromTheInspectorAndFitsANarrowColumn() {
        Tab tab = blindTab().go(server.url + "?" + SMALL).awaitState("menu").drop("match.hsreplay", replay);
        tab.await("stats.state === 'replay' && stats.frames > 0 && shown('.deck')");
        Object followed = tab.get("part('.eyes').value");
        tab.click(".later-shot").await("shown('.inspector') && part('.eyes').value === '-1'");
        tab.press("Space").await("!shown('.inspector') && part('.toggle').textContent === 'Pause'");
        assertThat(tab.get("part('.eyes').value")).isEqualTo(followed).isNotEqualTo("-1");

        tab.click(".toggle").choose(".seek", 0).run("part('.frame').focus();");
        tab.awaitWhile("part('.kill-marks').matches(':focus-within')", () -> tab.press("Tab"));
        tab.press("End").press("Enter").await("part('.seek').value > 0");
        assertThat(tab.press("Tab").get("part('.seek').matches(':focus')")).isEqualTo(true);

        tab.resize(330, 400, 1);
        tab.await("innerWidth === 330").awaitFrames(2);
        assertThat(tab.number("part('.vitals').getBoundingClientRect().bottom"))
                .isLessThan(tab.number("part('.deck').getBoundingClientRect().top"));
    }

    @Test
    void aReplayCutShortPlaysAndAForeignFileIsNamedAsSuch() {
        Tab tab = menu().drop("cut.hsreplay", Arrays.copyOf(replay, replay.length * 3 / 4));
        tab.await("stats.state === 'replay' && part('.time').textContent.includes('cut short')");
        tab.drop("photo.png", new byte[] {1, 2, 3, 4, 5, 6, 7, 8, 9, 10}).awaitState("error");
        assertThat(tab.text(".message")).contains("not a Hindsight replay");
    }

    @Test
    void theReplayAttributeOpensAFileByItsUrl(@TempDir Path folder) throws IOException {
        Files.write(folder.resolve("match.hsreplay"), replay);
        try (StaticHost host = new StaticHost(folder)) {
            String page = "<script type=module src='" + server.url
                    + "hindsight.js'></script><hindsight-game autoplay scale=0.3 replay=match.hsreplay></hindsight-game>";
            chromium.open(host.page("page", page)).await("stats.state === 'replay' && stats.frames > 0");
        }
    }

    @Test
    void aDroppedMapStartsAPracticeMatchAndListsItsWarningsAndABrokenOneNamesItsLine() throws IOException {
        Tab tab = menu().drop(
                        "broken.map", "{\n\"classname\" \"worldspawn\"\n{\n( 0 0 oops".getBytes(StandardCharsets.UTF_8))
                .awaitState("error");
        assertThat(tab.text(".message")).contains("line 4");

        String arena = Files.readString(Path.of("../shared/src/main/resources/maps/arena.map"));
        tab.drop("mine.Map.txt", ("{\n\"classname\" \"<b>dog</b>\"\n}\n" + arena).getBytes(StandardCharsets.UTF_8))
                .awaitState("playing");
        tab.takeControl().key("Tab", "Tab", true);
        tab.await("shown('.scoreboard') && part('.scoreboard').textContent.includes('mine')")
                .key("Tab", "Tab", false);

        tab.openMenu().await("shown('.map-warnings') && !game.shadowRoot.pointerLockElement");
        assertThat(tab.text(".map-warnings b")).isEqualTo("mine has 1 warning");
        assertThat(tab.text(".map-warnings li")).isEqualTo("Line 1: ignored entities: <b>dog</b>");
        tab.click(".map-warnings .dismiss").await("!shown('.map-warnings')");
    }

    private Tab menu() {
        return chromium.open(server.url + "?" + SMALL).awaitState("menu");
    }
}
