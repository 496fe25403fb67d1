package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

/** Binding keys, and the keyboard and the mouse in menus and chat. */
class ControlsIT extends BrowserTest {
    private static final String JUMP = ".keys button:nth-of-type(5)";
    private static final String FIRE = ".keys button:nth-of-type(7)";
    private static final String RELOAD = ".keys button:nth-of-type(12)";
    private static final String STORED = "JSON.parse(localStorage['hindsight.settings'])";

    /** All that the first release stored, with no option at its default. */
    private static final String RELEASED = """
            {"version": 1, "name": "Ada", "hero": "rime", "sensitivity": 2.5, "invert": 1, "fieldOfView": 90,
             "crosshair": 2, "crosshairColour": 3, "volume": 0.25, "renderScale": 0.5, "quality": 1, "palette": 2,
             "reducedMotion": 1, "key.FORWARD": "ArrowUp", "key.BACK": "ArrowDown", "key.LEFT": "KeyA",
             "key.RIGHT": "KeyD", "key.JUMP": "Mouse3", "key.CROUCH": "Semicolon", "key.PRIMARY": "Mouse2",
             "key.SECONDARY": "Mouse0", "key.FIRST_ABILITY": "KeyQ", "key.SECOND_ABILITY": "KeyF",
             "key.RELOAD": "KeyR", "key.HEROES": "KeyH", "key.SCORES": "Backquote", "key.CHAT": "KeyT",
             "key.TEAM_CHAT": "KeyY", "key.NET_GRAPH": "F4", "key.MENU": "KeyM"}""";

    @Test
    void theFirstReleasesSettingsOpenWholeAndAResetAsksFirst() {
        Tab tab = blindTab().beforeEachPage("localStorage['hindsight.settings'] = `" + RELEASED + "`;");
        tab.go(server.url + "?" + SMALL).click("[data-panel=main] [data-opens=settings]");
        assertThat(tab.get("[part('.name').value, part('.card[aria-pressed=true] b').textContent]"))
                .isEqualTo(List.of("Ada", "rime"));
        assertThat(tab.get("""
                [...part('[data-panel=settings]').querySelectorAll('input, select')]
                  .filter((each) => Number(each.type === 'checkbox' ? each.checked : each.value) !== %s[each.name])
                  .map((each) => each.name)""".formatted(STORED)))
                .as("the options that the release did not have")
                .isEqualTo(List.of("zoomSensitivity", "musicVolume"));
        assertThat(tab.get("[...part('.keys').querySelectorAll('kbd')].map((key) => key.textContent).join()"))
                .isEqualTo("↑,↓,A,D,Mouse back,;,RMB,LMB,Q,F,X,R,Z,H,`,T,Y,F4,M");

        tab.click(".reset").click(".keep");
        assertThat(tab.get(STORED + "['key.JUMP']")).isEqualTo("Mouse3");
        tab.click(".reset").click(".confirm-reset");
        assertThat(tab.get("['key.JUMP', 'fieldOfView', 'name'].map((key) => " + STORED + "[key])"))
                .isEqualTo(List.of("Space", 100L, "Ada"));
    }

    @Test
    void aRebindingCanBeCancelledExplainsARefusalAndTakesTheWheelAndTheBackButton() {
        Tab tab = range().press("KeyP").click("[data-panel=pause] [data-opens=settings]");
        tab.click(JUMP).click("[data-panel=settings] h2").press("KeyJ");
        assertThat(List.of(tab.text(JUMP + " kbd"), tab.text(FIRE + " kbd"))).containsExactly("Space", "LMB");

        tab.click(JUMP).press("ControlLeft");
        assertThat(tab.text(".key-note")).contains("Ctrl+W closes the tab");
        tab.key("Semicolon", "ö", true);
        tab.key("Semicolon", "ö", false);
        assertThat(tab.text(JUMP + " kbd")).isEqualTo("Ö");

        tab.click(FIRE).wheel(100).await("part('" + FIRE + " kbd').textContent === 'Wheel Down'");
        clickBack(tab.click(RELOAD));
        assertThat(tab.text(RELOAD + " kbd")).isEqualTo("Mouse back");
        tab.click("[data-panel=settings] .back").click(".resume").await("game.shadowRoot.pointerLockElement");
        tab.awaitWhile("part('.ammo').textContent < 30", () -> tab.wheel(100));
        clickBack(tab);
        tab.await("part('.ammo').textContent === '30'");
    }

    @Test
    void panelsKeepTheFocusAndCloseByTheirOwnKeysAndChatLeavesAnInputMethodAlone() {
        Tab tab = range().press("KeyH").await("part('[data-panel=heroes] .card').dataset.mark === 'In play'");
        for (int press = 0; press < 3; press++) {
            tab.press("Tab");
        }
        assertThat(tab.get("part('[data-panel=heroes]').matches(':focus-within')"))
                .isEqualTo(true);
        tab.press("KeyH").awaitState("playing").press("KeyP").awaitState("paused");
        assertThat(tab.get("shown('.fullscreen')")).isEqualTo(false);
        tab.press("KeyP").awaitState("playing").press("Enter").type("ni");

        // The second is Safari's, which has ended the composition by then.
        tab.run("""
                for (const key of [{key: 'Escape', isComposing: true}, {key: 'Enter', keyCode: 229}]) {
                  part('.say').dispatchEvent(new KeyboardEvent('keydown', {...key, bubbles: true}));
                }
                """);
        assertThat(tab.get("shown('.say') && part('.say').value")).isEqualTo("ni");
    }

    @Test
    void aLockThatIsRefusedByAnEventAloneFallsBackToDragging() {
        Tab tab = blindTab().beforeEachPage("""
                Element.prototype.requestPointerLock = () => void setTimeout(() => document.dispatchEvent(new Event('pointerlockerror')));
                """);
        tab.go(server.url + "?" + SMALL)
                .click("[data-panel=main] .range")
                .await("stats.state === 'playing' && part('.hint').textContent.includes('Drag to look')");
    }

    /** In a browser that has no full screen, as on an iPhone. */
    private Tab range() {
        return blindTab()
                .beforeEachPage("Object.defineProperty(document, 'fullscreenEnabled', {value: undefined});")
                .go(server.url + "?" + SMALL)
                .click("[data-panel=main] .range")
                .awaitState("playing");
    }

    private static void clickBack(Tab tab) {
        tab.button("back", true);
        tab.button("back", false);
    }
}
