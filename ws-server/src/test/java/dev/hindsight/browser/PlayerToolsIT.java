package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The practice range, the career page, and settings that two tabs share. */
class PlayerToolsIT extends BrowserTest {
    @Test
    void onTheRangeAPlayerWhoUsesQShootsPingsAndFiresTheUltimateByAnotherKey() {
        Tab tab = blindTab()
                .beforeEachPage(ADJUSTABLE_CLOCK)
                .beforeEachPage(
                        "localStorage.setItem('hindsight.settings', '{\"version\": 1, \"key.RELOAD\": \"KeyQ\"}');");
        tab.go(server.url + "?" + SMALL)
                .click("[data-panel=main] .range")
                .awaitState("playing")
                .takeControl();
        tab.await("part('.arms .ultimate kbd').textContent === 'X'");

        // The target that stands still is 5 m to the left and 8 m ahead.
        tab.awaitWhile("stats.yaw > 0.55", () -> tab.moveMouse(tab.number("stats.yaw") < 0.45 ? -40 : -6, 0));
        tab.press("KeyF").await("shown('.pings .foe')");
        tab.button("left", true);
        tab.await("Number(part('.damage-numbers b')?.textContent) >= 16");
        tab.button("left", false);

        tab.run("timeScale = 2;");
        tab.await("stats.ultimate === 1 && shown('.arms .ultimate.ready')");
        tab.awaitWhile("stats.ultimate === 0", () -> tab.press("KeyX"));
    }

    @Test
    void aDeathmatchEndsWithOnesPlaceAndCountsOnceDespiteAReload() throws Exception {
        String room = server.createRoom(
                "{\"mode\": \"deathmatch\", \"map\": \"arena\", \"bots\": 0, \"wait\": true, \"timeLimit\": 2}");
        Tab tab = blindTab().go(server.url + "?autoplay&hero=quill&" + SMALL + "&room=" + room);
        tab.click("[data-panel=players] .start").await("shown('.scoreboard.result')");
        assertThat(tab.text(".scoreboard h2")).isEqualTo("1st of 1");

        tab.reload()
                .await("shown('.scoreboard.result')")
                .openMenu()
                .click("[data-panel=pause] .leave")
                .click("[data-opens=career]");

        assertThat(
                        tab.get(
                                "[...part('.totals').rows].map((row) => row.cells[0].textContent + ' ' + row.cells[1].textContent)"))
                .isEqualTo(List.of("All heroes 1", "quill 1"));
    }

    @Test
    void twoTabsKeepEachOthersSettingsAndALinksNameIsNotStored() {
        Tab first = blindTab().go(server.url + "?" + SMALL).awaitState("menu").choose(".name", "Ada");
        Tab second = blindTab().go(server.url + "?name=Guest&" + SMALL).awaitState("menu");

        first.choose("[name=musicVolume]", 0.25);
        second.await("part('[name=musicVolume]').value === '0.25'").choose("[name=zoomSensitivity]", 0.5);

        first.await("part('[name=zoomSensitivity]').value === '0.5'");
        assertThat(first.get("JSON.parse(localStorage['hindsight.settings'])"))
                .isEqualTo(Map.of("version", 1L, "name", "Ada", "musicVolume", 0.25, "zoomSensitivity", 0.5));
    }
}
