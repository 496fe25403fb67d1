package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A control that shows can be reached: nothing covers it, it is on the screen, and the pointer is free to go there. */
class ReachIT extends BrowserTest {
    private static final String OUT_OF_REACH = """
            const controls = [...game.shadowRoot.querySelectorAll(arguments[0])].filter((each) => each.checkVisibility());
            return controls.length === 0 ? ['there is no control'] : controls.filter((control) => {
              control.scrollIntoView({block: 'center'});
              const box = control.getBoundingClientRect();
              const top = game.shadowRoot.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
              return box.left < 0 || box.right > innerWidth || !control.contains(top);
            }).map((control) => control.outerHTML.slice(0, 80));
            """;

    private static final String IN_MENUS = ".menus :is(button, input, select)";

    @Override
    String[] serverOptions() throws IOException {
        return new String[] {
            "--replays",
            Files.createTempDirectory(Path.of("target").toAbsolutePath(), "replays")
                    .toString()
        };
    }

    @ParameterizedTest
    @CsvSource({"360, 640", "844, 390"})
    void onAPhoneNoControlIsCoveredOrOffTheScreen(int width, int height) throws Exception {
        Tab tab = blindTab().withTouchScreen();
        tab.resize(width, height, 1);
        tab.go(server.url + "?" + SMALL + "&room=" + server.createRoom(EMPTY_ROOM))
                .awaitState("menu");
        assertAllInReach(tab, IN_MENUS);
        for (String opener : List.of(".create", "[data-opens=join]", "[data-opens=career]", "[data-opens=settings]")) {
            tab.click("[data-panel=main] " + opener).await("!shown('[data-panel=main]')");
            assertAllInReach(tab, IN_MENUS);
            tab.press("Escape");
        }

        tab.tap(".quick-play").awaitState("playing").await("shown('.open-chat')");
        assertAllInReach(tab, ".touch :is([data-action], .open-chat)");
        assertAllInReach(tab.tap(".open-chat").await("shown('.chat input')"), ".chat input");
        assertAllInReach(tab.press("Escape").openMenu(), IN_MENUS);
    }

    @Test
    void theResultOffersItsReplayOnlyToAFreePointer() throws Exception {
        String room = server.createRoom("{\"mode\": \"deathmatch\", \"bots\": 1, \"private\": true, \"timeLimit\": 2}");
        Tab tab = play(blindTab(), room, "");
        tab.cdp("Page.bringToFront", Map.of());
        // At the edge, since the result may already cover the middle.
        tab.awaitWhile("game.shadowRoot.pointerLockElement", () -> tab.clickAt(4, 180));
        tab.awaitWhile(
                "shown('.scoreboard.result') && !part('.scoreboard .save-replay').hidden", () -> tab.press("Space"));
        assertThat(tab.get("shown('.scoreboard .save-replay')")).isEqualTo(false);

        tab.run("document.exitPointerLock();");
        tab.await("shown('[data-panel=pause] .save-replay')");
    }

    private static void assertAllInReach(Tab tab, String selector) {
        assertThat(tab.run(OUT_OF_REACH, selector)).isEqualTo(List.of());
    }
}
