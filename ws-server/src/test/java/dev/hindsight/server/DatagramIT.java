package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.room.protocol.Welcome;
import dev.hindsight.server.datagram.DatagramClient;
import java.io.IOException;
import java.net.DatagramSocket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The game's client on real QUIC, through a relay that fails as networks do. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class DatagramIT {
    private static final String EMPTY_ROOM = "{\"mode\": \"deathmatch\", \"bots\": 0, \"private\": true}";

    private UdpRelay relay;
    private RunningJar jar;
    private DatagramClient udp;

    @BeforeAll
    void start() throws IOException {
        relay = new UdpRelay();
        jar = new RunningJar("--udp-port", "0", "--udp-address", relay.address());
        relay.serverPort = jar.udpPort();
        udp = new DatagramClient(1);
    }

    @AfterEach
    void mendTheNetwork() throws IOException {
        relay.lose(0, 0);
        relay.downDelayMs = 0;
        assertThat(jar.log()).doesNotContain("WARN", "ERROR", "Exception");
    }

    @AfterAll
    void stop() throws IOException {
        udp.close();
        jar.close();
        relay.close();
    }

    private TestClient join(RunningJar server) {
        return new TestClient(TestClient.HTTP, server.url, "?room=" + server.createRoom(EMPTY_ROOM), "", udp).playing();
    }

    /** A jump that the server confirms shows that inputs go up and snapshots come down. */
    private static void jump(TestClient player) {
        int hero = Ids.avatar(player.client.welcome().seat);
        Supplier<Motion> confirmed = () -> player.client.net().confirmedWorld().find(hero, Motion.TYPE);
        player.until("it stands", () -> confirmed.get() != null && confirmed.get().grounded);
        player.client.controls.setButton(Buttons.JUMP, true);
        player.until("the server has it in the air", () -> !confirmed.get().grounded);
        player.client.controls.setButton(Buttons.JUMP, false);
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 0", "0, 1"})
    void whenUdpIsBlockedFromTheStartPlayIsOnTheWebSocketUntilItOpens(double upLoss, double downLoss) {
        relay.lose(upLoss, downLoss);
        try (TestClient player = join(jar)) {
            jump(player);
            assertThat(player.transport.usesDatagrams()).isFalse();

            relay.lose(0, 0);
            jump(player.onDatagrams());
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 1", "1, 0", "0, 1"})
    void whenUdpDiesMidMatchPlayGoesOnInTheSameSeatAndMovesBack(double upLoss, double downLoss) {
        try (TestClient player = join(jar).onDatagrams()) {
            Welcome first = player.client.welcome();

            relay.lose(upLoss, downLoss);
            jump(player.onWebSocket());
            relay.lose(0, 0);
            jump(player.onDatagrams());

            assertThat(player.client.welcome()).isSameAs(first);
        }
    }

    @Test
    void aSessionThatHasTimedOutIsReplaced() {
        try (TestClient player = join(jar).onDatagrams()) {
            relay.lose(1, 1);
            player.until("the server has ended the session", () -> jar.metric("datagram_sessions") == 0);
            relay.lose(0, 0);
            jump(player.onDatagrams());
        }
    }

    @Test
    void playGoesOnWhenANatRebinds() {
        try (TestClient player = join(jar).onDatagrams()) {
            Welcome first = player.client.welcome();
            relay.rebind();
            jump(player);
            jump(player.onDatagrams());
            assertThat(player.client.welcome()).isSameAs(first);
        }
    }

    @Test
    void snapshotsThatComeLateOnTheOldTransportAreIgnored() {
        try (TestClient player = join(jar).onDatagrams()) {
            relay.downDelayMs = 2000;
            player.onWebSocket();

            int[] newest = {player.client.stats.snapshotTick};
            int untilTick = newest[0] + Ticks.seconds(3);
            player.until("the late snapshots have all come", () -> {
                assertThat(player.client.goodbye()).isNull();
                assertThat(player.client.stats.snapshotTick).isGreaterThanOrEqualTo(newest[0]);
                newest[0] = player.client.stats.snapshotTick;
                return newest[0] > untilTick;
            });
            jump(player);
        }
    }

    @Test
    void loadDrivesRealQuicConnections() throws IOException {
        JsonObject report = RunningJar.run(
                        "load", "--url", jar.url.toString(), "--transport", "datagram", "--seconds", "3", "--json")
                .json();

        assertThat(report.get("dropped").getAsInt()).isZero();
        assertThat(report.get("onDatagrams").getAsInt()).isPositive();
        assertThat(report.get("snapshotsPerSecond").getAsDouble()).isPositive();
        Waits.until("their sessions end with their WebSockets", () -> jar.metric("datagram_sessions") == 0);
    }

    @Test
    void withTheUdpPortTakenTheServerSaysSoAndServesWebSockets() throws IOException {
        try (DatagramSocket taken = new DatagramSocket(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
                RunningJar server = new RunningJar("--udp-port", Integer.toString(taken.getLocalPort()))) {
            assertServesWebSocketsOnly(server, "cannot listen on UDP port " + taken.getLocalPort());
        }
    }

    @Test
    void withNoNativeLibraryTheServerSaysSoAndServesWebSockets() throws IOException {
        try (RunningJar server = new RunningJar(List.of("-Dos.arch=riscv64"))) {
            assertServesWebSocketsOnly(server, "the QUIC library does not load");
        }
    }

    @Test
    void withUdpOffALoadRunOnDatagramsSaysWhyItFails() throws IOException {
        try (RunningJar server = new RunningJar("--udp-port", "off")) {
            assertThat(server.log()).doesNotContain("UDP");
            assertThat(RunningJar.run("load", "--url", server.url.toString(), "--transport", "datagram")
                            .err())
                    .contains("no client got datagrams");
        }
    }

    private void assertServesWebSocketsOnly(RunningJar server, String cause) throws IOException {
        assertThat(server.log().lines().filter(line -> !line.matches("(Hindsight is|Only this|Metrics are).*")))
                .singleElement()
                .asString()
                .contains("Serving WebSockets only", cause);
        try (TestClient player = join(server)) {
            jump(player);
            assertThat(player.transport.usesDatagrams()).isFalse();
        }
    }
}
