package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.hindsight.engine.ecs.Ticks;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.openqa.selenium.Dimension;

/** What browsers, keyboards and screens do to a game, and what it must do about it. */
class RobustnessIT extends BrowserTest {
    private Tab play() throws Exception {
        return play(server.createRoom(EMPTY_ROOM), "");
    }

    @Test
    @RacesTheClock("the tab must be back before the idle kick")
    void aTabThatIsHiddenForAMinuteStaysConnectedAndIsInStepOnReturn() throws Exception {
        Tab tab = chromium.newTab().beforeEachPage("""
                window.sockets = 0;
                window.WebSocket = class extends WebSocket { constructor(url) { super(url); sockets++; } };
                """);
        play(tab, server.createRoom(EMPTY_ROOM), "");
        Object id = tab.get("stats.playerId");

        Dimension size = tab.selected().manage().window().getSize();
        tab.selected().manage().window().minimize();
        tab.await("document.hidden");
        double frames = tab.number("stats.frames");
        tab.awaitTicks(Ticks.seconds(60));
        assertThat(tab.number("stats.frames")).isEqualTo(frames);

        tab.selected().manage().window().setSize(size);
        tab.awaitFrames(3);
        assertThat(tab.get("[stats.state, stats.playerId, sockets]")).isEqualTo(List.of("playing", id, 1L));
        String moved = hasMoved(tab, 1);
        tab.takeControl().key("KeyW", "w", true);
        tab.await(moved + " && !stats.idleWarning");
    }

    @Test
    @RacesTheClock("the release of the keys must reach the server within 30 ticks")
    void keysGoByPositionAndLosingTheFocusStopsTheHero() throws Exception {
        Tab tab = play().takeControl();
        String moved = hasMoved(tab, 0.05);
        tab.key("KeyW", "z", true);
        tab.await(moved).key("KeyW", "z", false);

        // Crouching is slow, so that it is not a wall that stops the hero.
        tab.key("KeyS", "s", true);
        tab.key("KeyC", "c", true);
        tab.awaitTicks(5);
        tab.run("part('.frame').blur();");
        tab.awaitTicks(30);
        String stillMoving = hasMoved(tab, 0);
        tab.awaitTicks(10);
        assertThat(tab.get(stillMoving)).isEqualTo(false);
    }

    @Test
    void disposingBeforeTheBrowserAllowsSoundThrowsNothingAtThePage() {
        Tab tab = blindTab().go(server.url + "?" + SMALL).awaitState("menu");

        // A script's click is no gesture, so the request for sound stays open.
        assertThat(tab.run("""
                const rejections = [];
                addEventListener('unhandledrejection', (event) => rejections.push(event.reason.message));
                part('.frame').click();
                game.dispose();
                await new Promise((wake) => setTimeout(wake, 300));
                return rejections;
                """)).isEqualTo(List.of());
    }

    @Test
    void withoutRawInputThePlainLockServesAndAWildDeltaIsDropped() throws Exception {
        Tab tab = chromium.newTab().beforeEachPage("""
                const ask = Element.prototype.requestPointerLock;
                Element.prototype.requestPointerLock = function (options) {
                  return options?.unadjustedMovement || window.refusing ? Promise.reject(new DOMException('No', 'NotSupportedError')) : ask.call(this);
                };
                """);
        play(tab, server.createRoom(EMPTY_ROOM), "").takeControl();
        double yaw = tab.number("stats.yaw");
        tab.run(
                "for (const movementX of [2, 3000, 3]) part('canvas.view').dispatchEvent(new MouseEvent('mousemove', {movementX}));");
        assertThat(Math.sin(tab.number("stats.yaw") - yaw)).isCloseTo(-5 * 0.0022, within(0.001));

        // As just after Esc: the lock is refused for a while, and the menu stays to be clicked again.
        tab.run("window.refusing = true; document.exitPointerLock();");
        tab.awaitState("paused").click(".resume").awaitState("paused").run("window.refusing = false;");
        tab.click(".resume").await("game.shadowRoot.pointerLockElement && stats.state === 'playing'");
    }

    @Test
    void pixelsAreCappedOnADenseScreenAndFollowAResize() {
        Tab tab = chromium.newTab();
        tab.resize(300, 200, 3);
        tab.go(server.url + "?scale=1").await("part('canvas.view')?.width === 600");
        tab.resize(200, 240, 3);
        tab.await("part('canvas.view').width === 400 && part('canvas.view').height === 480");
    }

    @Test
    void aLostContextIsRebuilt() throws Exception {
        Tab tab = play();
        tab.run(
                "window.gl = part('canvas.view').getContext('webgl2'); window.loss = gl.getExtension('WEBGL_lose_context'); loss.loseContext();");
        tab.await("stats.drawCalls === 0").run("loss.restoreContext();");
        tab.await("stats.drawCalls > 0");

        Object colours = tab.run("""
                // The picture can be read only just after the game's own frame.
                const askForFrame = requestAnimationFrame;
                await new Promise((drawn) => window.requestAnimationFrame = (draw) => askForFrame((time) => { draw(time); drawn(); }));
                const pixels = new Uint8Array(4 * 100 * 100);
                gl.readPixels(0, 0, 100, 100, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
                return new Set(new Uint32Array(pixels.buffer)).size;
                """);
        assertThat((Long) colours).isGreaterThan(100);
    }

    @Test
    void aTrapInWebAssemblyIsAMessageAndTheNextMatchStillPlays() {
        Tab tab = blindTab().go(server.url + "?bots=0&" + SMALL).playInPage();
        tab.openMenu().click("[data-panel=pause] .leave").awaitState("menu");
        // The client reads this field when a match begins, and expects a string.
        tab.run("Object.defineProperty(part('.invite input'), 'value', {value: null, configurable: true});");

        tab.click(".quick-play").awaitState("error");
        assertThat(tab.text(".message")).contains("error of its own", "RuntimeError");

        tab.run("delete part('.invite input').value;");
        tab.click("[data-panel=notice] .leave").playInPage();
    }

    @Test
    void withoutWebGl2ThereIsAReadableMessage() {
        Tab tab = chromium.newTab().beforeEachPage("HTMLCanvasElement.prototype.getContext = () => null;");
        tab.go(server.url).awaitState("error");
        assertThat(tab.text(".message")).contains("WebGL2", "hardware acceleration");
    }

    @Test
    void withNoClipboardAndNoStorageTheInviteCanStillBeSelected() throws Exception {
        Tab tab = chromium.newTab().beforeEachPage("""
                Object.defineProperty(navigator, 'clipboard', {value: undefined});
                for (const name of ['localStorage', 'sessionStorage']) Object.defineProperty(window, name, {get() { throw new DOMException('Blocked'); }});
                """);
        String room = server.createRoom(EMPTY_ROOM);
        play(tab, room, "").press("Escape").click(".copy");
        assertThat(
                        (String)
                                tab.run(
                                        "const field = part('.invite input'); return field.value.slice(field.selectionStart, field.selectionEnd);"))
                .isEqualTo(server.url + "?room=" + room);
    }

    @Test
    void settingsSurviveRubbishWorkByKeyboardAndAreKept() throws Exception {
        Tab tab = chromium.open(server.url + "example.html");
        tab.run(
                "localStorage.setItem('hindsight.settings', '{\"version\": 1, \"fieldOfView\": 9000, \"volume\": [], \"key.JUMP\": \"ControlLeft\"}');");
        String room = server.createRoom(EMPTY_ROOM);
        play(tab, room, "").press("Escape");
        tab.awaitWhile("game.shadowRoot.activeElement.dataset.opens === 'settings'", () -> tab.press("ArrowDown"))
                .press("Enter")
                .await("shown('.keys')");
        assertThat(tab.get("[part('[name=fieldOfView]').value, part('.keys button:nth-of-type(5) kbd').textContent]"))
                .isEqualTo(List.of("100", "Space"));
        tab.choose("[name=palette]", 1).click(".keys button").press("KeyI");

        play(tab, room, "").takeControl();
        assertThat(tab.get("part('.frame').style.getPropertyValue('--foe')")).isEqualTo("#ffd500");
        String moved = hasMoved(tab, 0.5);
        tab.key("KeyI", "i", true);
        tab.await(moved);
    }

    @Test
    void aGamepadStartsAMatchFromTheMenuAndPlays() throws Exception {
        Tab tab = chromium.newTab().beforeEachPage("""
                window.pad = {mapping: 'standard', axes: [0, 0, 0, 0], buttons: Array.from({length: 17}, () => ({pressed: false}))};
                navigator.getGamepads = () => [null, pad];
                """);
        tab.go(server.url + "?" + SMALL + "&room=" + server.createRoom(EMPTY_ROOM))
                .awaitState("menu")
                .run("pad.buttons[0].pressed = true;");
        tab.awaitState("playing");
        String moved = hasMoved(tab, 0.5);
        double yaw = tab.number("stats.yaw");
        tab.run("pad.axes = [0, -1, 0.4, 0]; pad.buttons[7].pressed = pad.buttons[12].pressed = true;");
        tab.await("shown('.pings > div')")
                .await(moved + " && stats.yaw !== " + yaw + " && part('.ammo').textContent < 30");
    }

    @Test
    void onAPhoneOneThumbMovesAndTheOtherLooksFiresAndChats() throws Exception {
        Tab tab = chromium.newTab().withTouchScreen();
        play(tab, server.createRoom(EMPTY_ROOM), "");
        String moved = hasMoved(tab, 0.5);
        double yaw = tab.number("stats.yaw");
        double[] fire = tab.middleOf("[data-action=PRIMARY]");

        touch(tab, "touchStart", 200, fire[0], fire[1]);
        touch(tab, "touchMove", 150, fire[0] - 30, fire[1]);
        tab.await(moved + " && stats.yaw !== " + yaw + " && part('.ammo').textContent < 30");

        // On a slow machine a tap may last long enough to count as a press, so it is repeated.
        tab.liftFingers().awaitWhile("game.shadowRoot.activeElement === part('.say')", () -> tab.tap(".open-chat"));
        tab.type("hello").press("Enter").await("part('.lines').textContent.includes('hello')");
    }

    private static void touch(Tab tab, String type, double leftY, double rightX, double rightY) {
        tab.cdp(
                "Input.dispatchTouchEvent",
                Map.of(
                        "type",
                        type,
                        "touchPoints",
                        List.of(Map.of("id", 1, "x", 90, "y", leftY), Map.of("id", 2, "x", rightX, "y", rightY))));
    }

    @Test
    void aStaleClientReloadsOnceAndThenSaysSo() throws Exception {
        // Spoiling the version in the hello makes this page look like an old one, however often it is loaded.
        Tab tab = chromium.newTab().beforeEachPage("""
                sessionStorage.loads = Number(sessionStorage.loads ?? 0) + 1;
                const send = WebSocket.prototype.send;
                WebSocket.prototype.send = function (bytes) { bytes[2] ^= 1; send.call(this, bytes); };
                """);
        tab.go(server.url + "?autoplay&" + SMALL + "&room=" + server.createRoom(EMPTY_ROOM));
        tab.await("sessionStorage.loads === '2' && stats.state === 'error' && part('.retry').textContent === 'Reload'");
    }
}
