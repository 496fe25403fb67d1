package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The exported files, in other people's pages on a careless static host. */
class EmbeddingIT extends BrowserTest {
    private static final String SCRIPT = "<script type=module src='games/hindsight/hindsight.js'></script>";
    private static final String GAME = "<hindsight-game mode=deathmatch bots=0 scale=0.3";

    private Path root;
    private StaticHost host;

    @Override
    String[] serverOptions() throws IOException {
        root = Files.createTempDirectory(Path.of("target"), "site").toAbsolutePath();
        host = new StaticHost(root);
        return new String[] {"--udp-port", "0", "--allow-origin", host.url.substring(0, host.url.length() - 1)};
    }

    @BeforeAll
    void export() throws Exception {
        PackagedJar.run("export", root.resolve("games/hindsight").toString());
    }

    @AfterAll
    void stopHost() {
        host.close();
    }

    @Test
    void theZipHoldsTheSameFilesAsAnExport() throws IOException {
        try (ZipFile zip = new ZipFile("../webapp/target/hindsight-static.zip")) {
            assertThat(zip.stream().map(Object::toString)).contains("example.html", "hindsight.js", "hindsight.d.ts");
            for (var entry : zip.stream().toList()) {
                assertThat(root.resolve("games/hindsight").resolve(entry.getName()))
                        .hasBinaryContent(zip.getInputStream(entry).readAllBytes());
            }
        }
    }

    @Test
    void aPosterFetchesNoGameUntilClickedAndThenPlaysWithinTheDownloadBudget() throws IOException {
        host.requested.clear();
        Tab tab = chromium.newTab()
                .beforeEachPage(
                        "window.sounds = []; window.AudioContext = class extends AudioContext { constructor() { super(); sounds.push(this); } };");
        tab.go(host.page("poster", SCRIPT + "<hindsight-game scale=0.3></hindsight-game>"))
                .awaitState("idle");
        assertThat(host.requested)
                .noneMatch(path -> path.matches(".*assets/(client|game|online)\\..*") || path.endsWith(".map"));
        assertThat(tab.number("sounds.length")).isZero();
        assertThat(gzippedSize("/games/hindsight/hindsight.js")).isLessThanOrEqualTo(10_000);

        tab.click(".poster").click(".quick-play").awaitState("playing").await("sounds[0].state === 'running'");
        assertThat(tab.get("stats.backend"))
                .as("despite the wrong type of the .wasm")
                .isEqualTo("wasm");
        int downloaded = host.requested.stream()
                .filter(path -> path.startsWith("/games"))
                .distinct()
                .mapToInt(this::brotliSize)
                .sum();
        System.out.println("Bytes to the first playable frame, with Brotli: " + downloaded);
        assertThat(downloaded).isLessThanOrEqualTo(345_000);
    }

    @Test
    void underAStrictPolicyItRunsStyledOnJavaScript() throws IOException {
        Tab tab = chromium.open(host.page("strict", SCRIPT + GAME + " autoplay></hindsight-game>"))
                .awaitState("playing");
        assertThat(tab.get("stats.backend")).isEqualTo("js");
        assertThat(tab.get("getComputedStyle(part('.vitals')).position")).isEqualTo("absolute");
    }

    @Test
    void thePageKeepsItsKeysItsWheelAndItsStyles() throws IOException {
        String page =
                "<style>body { text-transform: lowercase; height: 3000px } canvas { display: none }</style><input autofocus><p class=marker>Text</p>";
        Tab tab = chromium.open(
                        host.page("busy", page + SCRIPT + GAME + " autoplay style='width: 400px'></hindsight-game>"))
                .awaitState("playing");
        String moved = hasMoved(tab, 0.01);
        tab.key("KeyW", "w", true);
        tab.awaitTicks(20);
        tab.key("KeyW", "w", false);
        assertThat(tab.get(moved)).isEqualTo(false);
        assertThat(tab.get("document.activeElement.localName")).isEqualTo("input");
        assertThat(
                        tab.get(
                                "[getComputedStyle(part('.health')).textTransform, shown('canvas.view'), getComputedStyle(document.querySelector('p')).opacity]"))
                .isEqualTo(List.of("none", true, "1"));

        tab.cdp(
                "Input.dispatchMouseEvent",
                Map.of("type", "mouseWheel", "x", 200, "y", 200, "deltaX", 0, "deltaY", 30));
        tab.run(
                "window.heard = []; for (const type of ['keydown', 'keypress', 'keyup']) addEventListener(type, (event) => heard.push(event.code));");
        tab.await("scrollY === 30").takeControl().key("KeyW", "w", true);
        tab.await(moved).key("KeyW", "w", false);
        tab.press("KeyN")
                .press("Enter")
                .press("KeyS")
                .press("Enter")
                .press("KeyP")
                .awaitState("paused");
        tab.run("document.querySelector('input').focus();");
        assertThat(tab.press("KeyA").get("heard"))
                .as("only the key that was meant for the page")
                .isEqualTo(List.of("KeyA", "KeyA"));
    }

    @Test
    void aFingerScrollsThePageUntilTheGameIsTapped() throws IOException {
        Tab tab = blindTab().withTouchScreen();
        tab.go(host.page("phone", SCRIPT + GAME + " autoplay></hindsight-game><div style='height: 4000px'></div>"))
                .await("stats.state === 'playing' && part('.hint').textContent === 'Tap to play'");
        tab.touch("canvas.view");
        for (int y = 160; y > 60; y -= 20) {
            tab.cdp(
                    "Input.dispatchTouchEvent",
                    Map.of("type", "touchMove", "touchPoints", List.of(Map.of("x", 320, "y", y))));
        }
        tab.await("scrollY > 0").liftFingers();
        assertThat(tab.get("shown('.touch')")).isEqualTo(false);
        tab.awaitWhile("shown('.touch')", () -> tab.tap("canvas.view"));
        assertThat(tab.get("getComputedStyle(part('canvas.view')).touchAction")).isEqualTo("none");
    }

    @Test
    void aMatchInThePageStandsStillOffScreenAndWhenPaused() throws IOException {
        Tab tab = chromium.open(host.page(
                        "long", SCRIPT + GAME + " autoplay></hindsight-game><div style='height: 4000px'></div>"))
                .awaitState("playing");
        for (String[] stopAndGo :
                new String[][] {{"scrollTo(0, 3000)", "scrollTo(0, 0)"}, {"game.pause()", "game.play()"}}) {
            tab.run(stopAndGo[0]);
            tab.awaitState("paused");
            assertThat(
                            tab.run(
                                    "const tick = stats.tick; await new Promise((wake) => setTimeout(wake, 200)); return game.stats.tick - tick;"))
                    .isEqualTo(0L);
            tab.run(stopAndGo[1]);
            tab.awaitState("playing").awaitTicks(5);
        }
    }

    @Test
    void twoScriptsTwoElementsAndARemovalShareNothingAndLeakNothing() throws Exception {
        String online = "<hindsight-game autoplay scale=0.3 style='width: 250px' server='" + server.url + "' room="
                + server.createRoom(EMPTY_ROOM) + "></hindsight-game>";
        Tab tab = chromium.open(host.page("several", SCRIPT + SCRIPT.replace(".js", ".js?again") + online + online));
        tab.await(
                "[...document.querySelectorAll('hindsight-game')].every((each) => each.stats?.state === 'playing' && each.stats.humans === 2)");
        tab.run(
                "window.second = game.nextElementSibling; window.context = second.shadowRoot.querySelector('canvas.view').getContext('webgl2');");
        assertThat(tab.get("second.stats.playerId")).isNotEqualTo(tab.get("stats.playerId"));

        Object context = tab.run("""
                document.body.moveBefore(second, game);
                document.body.append(second);
                return context.isContextLost() ? 'lost' : 'kept';
                """);
        assertThat(context).as("the context of an element that only moved").isEqualTo("kept");
        tab.await("second.stats.state === 'playing' && second.shadowRoot.contains(context.canvas)");

        tab.run("second.remove();");
        tab.await("stats.humans === 1 && context.isContextLost() && second.stats.state === 'idle'");
        tab.run("second.addEventListener('ready', () => window.readyAgain = true); document.body.append(second);");
        tab.await("window.readyAgain && stats.humans === 2");
    }

    @Test
    void anEmbedOnAnotherOriginGetsDatagramsUnlessItsPolicyForbidsThem() throws Exception {
        String game = SCRIPT + "<hindsight-game autoplay scale=0.3 server='" + server.url + "' room="
                + server.createRoom(EMPTY_ROOM) + "></hindsight-game>";
        String policy = "<meta http-equiv=Content-Security-Policy content=\"connect-src 'self' " + server.url + " "
                + server.url.replace("http", "ws") + " %s\">"
                + "<script>addEventListener('securitypolicyviolation', () => window.forbidden = true);</script>";

        Tab tab = chromium.open(host.page("datagrams", policy.formatted("https://127.0.0.1:*") + game));
        tab.await("stats.state === 'playing' && stats.transport === 'datagram'");

        tab.go(host.page("no-datagrams", policy.formatted("") + game));
        tab.await("window.forbidden && stats.state === 'playing'").awaitTicks(60);
        assertThat(tab.get("stats.transport")).isEqualTo("websocket");
    }

    @Test
    void aScriptOnAnotherOriginRunsInASandboxedFrameWhereDraggingLooks() throws IOException {
        host.page(
                "framed",
                "<script type=module src='" + server.url + "hindsight.js'></script>" + GAME
                        + " autoplay></hindsight-game>");
        Tab tab = chromium.open(
                host.page(
                        "outer",
                        "<body style='margin: 0'><iframe sandbox='allow-scripts allow-same-origin' src=framed.html width=600 height=340></iframe>"));
        tab.selected().switchTo().frame(0);
        tab.awaitState("playing").clickAt(300, 150).await("part('.hint').textContent !== 'Click to take control'");
        assertThat(tab.get("document.pointerLockElement")).isNull();

        double yaw = tab.number("stats.yaw");
        tab.button("right", true);
        tab.awaitWhile("stats.yaw !== " + yaw, () -> tab.moveMouse(10, 0));
    }

    @Test
    void everySnippetOfTheManualRuns() throws IOException {
        List<String> snippets = Pattern.compile("```html\n(.*?)```", Pattern.DOTALL)
                .matcher(Files.readString(Path.of("../docs/embedding.md")))
                .results()
                .map(found -> found.group(1))
                .toList();
        assertThat(snippets).hasSizeGreaterThan(3);
        Tab tab = chromium.newTab();
        for (String snippet : snippets) {
            tab.go(host.page("games/snippet", snippet.replace("https://play.example.org/", server.url)));
            if (snippet.contains("<hindsight-")) {
                tab.await("stats.state").run("game.setAttribute('scale', 0.3); game.play();");
                tab.awaitWhile("stats.tick > 0", () -> tab.run("if (stats.state === 'menu') game.play();"));
            }
            tab.await("document.querySelector('output')?.textContent !== ''");
        }
    }

    /** The JAR holds a Brotli copy of each exported file that gains by one. */
    private int brotliSize(String path) {
        try (ZipFile jar = new ZipFile(System.getProperty("hindsight.jar"))) {
            String name = path.replace("/games/hindsight/", "web/");
            return (int) Objects.requireNonNullElse(jar.getEntry(name + ".br"), jar.getEntry(name))
                    .getSize();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private int gzippedSize(String path) {
        var packed = new ByteArrayOutputStream();
        try (var out = new GZIPOutputStream(packed)) {
            Files.copy(root.resolve(path.substring(1)), out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return packed.size();
    }
}
