package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a browser really fetches: each program and map only when it is needed, and none of them twice. */
class ProgramsIT extends BrowserTest {
    /** Programs and maps, without the hash in their names. */
    private static final String FETCHED = """
            performance.getEntriesByType('resource').map((entry) => entry.name.split('/').pop().split('.'))
              .filter(([name, , type]) => type === 'map' || (/^(online|game|client)$/.test(name) && type !== 'json'))
              .map(([name]) => name).filter((name, at, all) => all.indexOf(name) === at).sort()""";

    private static final String ASSET_BYTES = """
            performance.getEntriesByType('resource').filter((entry) => entry.name.includes('/assets/'))
              .reduce((sum, entry) => sum + entry.transferSize, 0)""";

    @Test
    void aPlayerFetchesOneProgramAndOneMapAndOnTheNextVisitNothing() throws Exception {
        String room = server.createRoom("{\"map\": \"summit\", \"bots\": 0}");
        String invite = asSeenBy("newcomer", server.url + "?" + SMALL + "&room=" + room);
        Tab tab = blindTab().beforeEachPage("""
                window.longestMessage = 0;
                window.WebSocket = class extends WebSocket {
                  constructor(...parts) {
                    super(...parts);
                    this.addEventListener('message', ({data}) => longestMessage = Math.max(longestMessage, data.byteLength));
                  }
                };
                """).go(invite).await("stats.frames > 0");
        tab.click(".quick-play").awaitState("playing");
        assertThat(tab.get(FETCHED)).isEqualTo(List.of("online", "summit"));
        assertThat(tab.number("longestMessage"))
                .as("the socket does not bring the map again")
                .isBetween(1.0, 3000.0);
        assertThat(tab.number(ASSET_BYTES)).isGreaterThan(100_000);

        tab.go("about:blank").go(invite + "&autoplay").awaitState("playing");
        assertThat(tab.number(ASSET_BYTES)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    void theRangeBringsALargerProgramWhichTakesOver(String backend) {
        Tab tab = blindTab()
                .go(server.url + "?map=arena&hero=kite&" + SMALL + "&backend=" + backend)
                .await("stats.frames > 0");
        tab.click("[data-panel=main] .card:nth-of-type(2)");
        tab.click("[data-panel=main] .range").awaitState("playing").await("stats.health === 400");

        assertThat(tab.get("stats.backend + stats.transport")).isEqualTo(backend + "page");
        assertThat(tab.get(FETCHED))
                .isEqualTo(List.of("arena", backend.equals("js") ? "client" : "game", "online", "range"));
    }

    @Test
    void whereNoMapCanBeFetchedTheRoomSendsItAndADroppedFileCostsNoSeat() throws Exception {
        Tab tab = blindTab();
        tab.cdp("Network.enable", Map.of());
        tab.cdp("Network.setBlockedURLs", Map.of("urls", List.of("*.map")));
        tab.go(server.url + "?" + SMALL + "&room=" + server.createRoom(EMPTY_ROOM));
        tab.click(".quick-play").awaitState("playing");

        tab.drop("picture.png", new byte[] {1, 2, 3}).await("part('.chat').textContent.includes('Leave the room')");
        assertThat(tab.get("stats.state")).isEqualTo("playing");
    }

    @ParameterizedTest
    @ValueSource(strings = {"*.wasm */client.*", "*/range.*"})
    void aProgramOrAMapThatDoesNotArriveCanBeTriedAgain(String blocked) {
        Tab tab = blindTab().go(server.url + "?" + SMALL).await("stats.frames > 0");
        tab.cdp("Network.enable", Map.of());
        tab.cdp("Network.setBlockedURLs", Map.of("urls", List.of(blocked.split(" "))));

        tab.click("[data-panel=main] .range").awaitState("error");
        assertThat(tab.text("[data-panel=notice]")).contains("could not be fetched", "Reload");

        tab.cdp("Network.setBlockedURLs", Map.of("urls", List.of()));
        tab.click(".retry").awaitState("playing");
    }
}
