package dev.hindsight.server.datagram;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.jetty.ServerClock;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.room.transport.DatagramOffer;
import dev.hindsight.server.Waits;
import dev.hindsight.server.host.Metrics;
import java.io.IOException;
import java.net.InetAddress;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Real QUIC on loopback, with no game on it. */
class DatagramServerTest {
    private static final String ORIGIN = "https://play.example.com";
    private static final int MAX_SESSIONS = 3;

    private record Session(Link client, Link server) {
        Session carriesBothWays() {
            carry(client, server);
            carry(server, client);
            return this;
        }

        private static void carry(Link from, Link to) {
            byte[] largest = new byte[Link.MAX_DATAGRAM_BYTES];
            while (to.poll() != null) {
                // Those of an earlier call must not count.
            }
            Arrays.fill(largest, (byte) 7);
            Waits.until("a datagram arrives", () -> {
                from.send(largest, largest.length, false);
                for (Packet packet = to.poll(); packet != null; packet = to.poll()) {
                    if (Arrays.equals(packet.bytes, largest)) {
                        return true;
                    }
                }
                return false;
            });
        }
    }

    private final AtomicReference<Instant> now = new AtomicReference<>(Instant.now());
    private final DatagramServer server = new DatagramServer(new Metrics(), address -> "", now::get);
    private DatagramClient client;

    @BeforeEach
    void start() throws IOException {
        // So that the client, on the real clock, accepts both the first certificate and the second.
        now.set(now.get().minus(Duration.ofDays(5)));
        server.start(new DatagramSettings(InetAddress.getLoopbackAddress(), 0, null, MAX_SESSIONS), 0);
        client = new DatagramClient(1);
    }

    @AfterEach
    void stop() {
        client.close();
        server.close();
    }

    private Link dial(DatagramOffer offer, String origin) {
        return client.dial(URI.create(offer.url("127.0.0.1")), offer.hashes(), origin);
    }

    private Session open(DatagramEndpoint player, DatagramOffer offer) {
        Link clientEnd = dial(offer, ORIGIN);
        AtomicReference<Link> serverEnd = new AtomicReference<>();
        Waits.until("the session opens", () -> {
            serverEnd.set(player.takeNewSession());
            return serverEnd.get() != null;
        });
        return new Session(clientEnd, serverEnd.get()).carriesBothWays();
    }

    private Session open() {
        DatagramEndpoint player = server.endpointFor(ORIGIN);
        return open(player, player.offer());
    }

    private static void awaitEnd(Link link) {
        Waits.until("the link closes", () -> !link.isOpen());
    }

    @Test
    void aTokenWorksOnceAndItsOwnerDoesNotNoticeASecondUse() {
        DatagramEndpoint player = server.endpointFor(ORIGIN);
        DatagramOffer offer = player.offer();
        Session session = open(player, offer);

        awaitEnd(dial(offer, ORIGIN));

        assertThat(player.takeNewSession()).isNull();
        session.carriesBothWays();
    }

    @Test
    void aGuessedTokenAndOneFromAnotherOriginAreRefusedAndTheOwnerStillGetsIn() {
        DatagramEndpoint player = server.endpointFor(ORIGIN);
        DatagramOffer offer = player.offer();

        awaitEnd(dial(new DatagramOffer("", offer.port(), offer.hashes(), "0".repeat(32)), ORIGIN));
        awaitEnd(dial(offer, "https://other.example.com"));
        awaitEnd(dial(offer, null));

        assertThat(player.takeNewSession()).isNull();
        open(player, offer);
    }

    @Test
    void aTokenEndsWithTheNextOfferWithItsWebSocketAndWithTime() {
        DatagramEndpoint player = server.endpointFor(ORIGIN);
        String first = player.offer().token();
        String second = player.offer().token();
        double nowMs = ServerClock.nowMs();

        assertThat(server.tokens.redeem(first, ORIGIN, nowMs)).isNull();
        assertThat(server.tokens.redeem(second, ORIGIN, nowMs + DatagramLimits.OFFER_MS))
                .isNull();
        player.close();
        assertThat(server.tokens.redeem(second, ORIGIN, nowMs)).isNull();
        assertThat(player.offer()).isNull();
    }

    @Test
    void aPlayerWhoKeepsAskingGetsFewOffers() {
        DatagramEndpoint player = server.endpointFor(ORIGIN);

        assertThat(Stream.generate(player::offer).limit(1000).filter(Objects::nonNull))
                .hasSizeBetween(DatagramLimits.OFFER_BURST, 50);
    }

    @Test
    void aRotationDropsNobodyAndAnOfferFromBeforeItStillWorks() {
        Session before = open();
        DatagramEndpoint player = server.endpointFor(ORIGIN);
        DatagramOffer early = player.offer();

        now.set(now.get().plus(Duration.ofDays(5).plusSeconds(1)));
        server.watch();

        List<byte[]> hashes = server.endpointFor(ORIGIN).offer().hashes();
        assertThat(hashes.get(0))
                .isEqualTo(early.hashes().get(1))
                .isNotEqualTo(early.hashes().get(0));
        awaitEnd(dial(new DatagramOffer("", early.port(), early.hashes().subList(0, 1), early.token()), ORIGIN));
        open(player, early);
        before.carriesBothWays();
    }

    @Test
    void afterALongSleepTheCertificateIsANewOne() {
        List<byte[]> before = server.endpointFor(ORIGIN).offer().hashes();

        now.set(now.get().plus(Duration.ofDays(30)));
        server.watch();

        assertThat(before)
                .noneMatch(hash -> Arrays.equals(
                        hash, server.endpointFor(ORIGIN).offer().hashes().get(0)));
    }

    @Test
    void aFloodOrAnOversizeDatagramEndsThatSessionAlone() {
        Session honest = open();
        Session flooder = open();
        Session large = open();

        large.client().send(new byte[Link.MAX_DATAGRAM_BYTES + 1], Link.MAX_DATAGRAM_BYTES + 1, false);
        Waits.until("the flooder is cut off", () -> {
            for (int i = 0; i < 200; i++) {
                flooder.client().send(new byte[8], 8, false);
                LockSupport.parkNanos(50_000);
            }
            return !flooder.server().isOpen();
        });

        awaitEnd(large.server());
        honest.carriesBothWays();
    }

    @Test
    void aFullServerMakesNoOfferUntilASessionEnds() {
        List<Session> sessions = Stream.generate(this::open).limit(MAX_SESSIONS).toList();
        assertThat(server.endpointFor(ORIGIN).offer()).isNull();

        sessions.get(0).client().close("");

        Waits.until("there is space", () -> !server.isFull());
        open();
    }
}
