package dev.hindsight.browser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.server.Programs;
import dev.hindsight.server.UdpRelay;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Chromium on WebTransport, through a relay that can delay and lose its UDP. */
class TransportIT extends BrowserTest {
    private static final String ON_DATAGRAMS = "stats.transport === 'datagram'";
    private static final String ON_WEBSOCKET = "stats.transport === 'websocket'";

    private UdpRelay relay;

    @Override
    String[] serverOptions() throws IOException {
        relay = new UdpRelay();
        relay.serverPort = Programs.freePort();
        return new String[] {"--udp-port", String.valueOf(relay.serverPort), "--udp-address", relay.address()};
    }

    @AfterEach
    void mendTheNetwork() {
        relay.lose(0, 0);
        relay.upDelayMs = 0;
        relay.downDelayMs = 0;
    }

    @AfterAll
    void stopRelay() throws IOException {
        relay.close();
    }

    private Tab playAlone(String query) throws Exception {
        return play(chromium.newTab().beforeEachPage(Chromium.EMPTY_DRAWS), server.createRoom(EMPTY_ROOM), query);
    }

    /** A position that lasts for a second has been confirmed by the server, or it would have been rolled back. */
    private static void walk(Tab tab, String key) {
        String moved = hasMoved(tab, 0.5);
        tab.key(key, key, true);
        tab.await(moved);
        tab.key(key, key, false);
        tab.awaitTicks(60);
        assertThat(tab.get(moved)).isEqualTo(true);
    }

    @ParameterizedTest
    @ValueSource(strings = {"wasm", "js"})
    @RacesTheClock("half a second of silence moves play to the WebSocket")
    void playStaysOnDatagramsUnderLossAndGoesOnWhenTheRelayFallsSilent(String backend) throws Exception {
        relay.upDelayMs = 75;
        relay.downDelayMs = 75;
        relay.lose(0.05, 0.05);
        Tab tab = playAlone("backend=" + backend).takeControl().await(ON_DATAGRAMS + " && stats.rttMs > 140");
        double playerId = tab.number("stats.playerId");
        walk(tab, "KeyW");

        Object transports = tab.run("""
                const seen = new Set(), untilTick = stats.tick + 600;
                await until(() => seen.add(game.stats.transport) && game.stats.tick > untilTick);
                return [...seen];
                """);
        assertThat(transports).isEqualTo(List.of("datagram"));
        assertThat(tab.press("F3").await("part('.net-graph dd')?.textContent").text(".net-graph dd"))
                .isEqualTo("datagram");
        assertThat(tab.get("stats.starvedTicks")).isInstanceOf(Number.class);

        relay.lose(1, 1);
        walk(tab.await(ON_WEBSOCKET), "KeyS");

        relay.lose(0.05, 0.05);
        walk(tab.await(ON_DATAGRAMS), "KeyW");
        assertThat(tab.number("stats.playerId")).isEqualTo(playerId);
    }

    @Test
    void aNewSessionIsOpenedWhenUdpWasBlockedForLong() throws Exception {
        relay.lose(1, 1);
        Tab tab = playAlone("").takeControl();
        walk(tab, "KeyW");
        tab.awaitTicks(400);
        assertThat(tab.get(ON_WEBSOCKET)).isEqualTo(true);

        relay.lose(0, 0);
        tab.await(ON_DATAGRAMS);
        relay.rebind();
        walk(tab, "KeyS");
        tab.await(ON_DATAGRAMS);
    }

    @Test
    void lagAndLossFromTheLinkApplyToDatagrams() throws Exception {
        Tab tab = playAlone("lag=200&loss=2").await(ON_DATAGRAMS);
        // Longer than the WebSocket may be silent for, when it is alone.
        tab.awaitTicks(Ticks.seconds(16));

        tab.await(ON_DATAGRAMS + " && stats.rttMs > 190 && stats.state === 'playing'");
    }

    @Test
    void theTransportAttributeKeepsAPageOnTheWebSocket() throws Exception {
        Tab tab = chromium.newTab().beforeEachPage("window.WebTransport = function () { window.dialled = true; };");
        play(tab, server.createRoom(EMPTY_ROOM), "transport=websocket").awaitTicks(120);

        assertThat(tab.get(ON_WEBSOCKET + " && !window.dialled")).isEqualTo(true);
    }

    @Test
    void aBrowserWithOnlyCreateWritableGetsDatagrams() throws Exception {
        Tab tab = chromium.newTab().beforeEachPage("""
                const stream = WebTransportDatagramDuplexStream.prototype;
                const writable = Object.getOwnPropertyDescriptor(stream, 'writable').get;
                delete stream.writable;
                stream.createWritable = function () { return writable.call(this); };
                """);

        play(tab, server.createRoom(EMPTY_ROOM), "").await(ON_DATAGRAMS);
    }

    @Test
    void aBrowserWithNoWebTransportPlaysOnTheWebSocket() throws Exception {
        Tab tab = chromium.newTab().beforeEachPage("delete window.WebTransport;");

        play(tab, server.createRoom(EMPTY_ROOM), "").awaitTicks(60);
        assertThat(tab.get(ON_WEBSOCKET)).isEqualTo(true);
    }
}
