package dev.hindsight.room.transport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.net.link.DualLink;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class UpgradingLinkTest {
    private static final DatagramOffer OFFER = new DatagramOffer("", 4433, List.of(new byte[32]), "secret");

    /** One end of a pipe with no delay. */
    private final class End implements Link {
        final Queue<Packet> inbox = new ArrayDeque<>();
        final boolean reliable;
        End other = this;
        boolean open = true;
        boolean cut;

        End(boolean reliable) {
            this.reliable = reliable;
        }

        @Override
        public boolean isReliable() {
            return reliable;
        }

        @Override
        public void send(byte[] bytes, int length, boolean mustArrive) {
            if (open && !cut && !other.cut) {
                other.inbox.add(new Packet(Arrays.copyOf(bytes, length), 0));
            }
        }

        @Override
        public Packet poll() {
            Packet packet = inbox.poll();
            return packet == null ? null : new Packet(packet.bytes, nowMs);
        }

        @Override
        public boolean isOpen() {
            return open;
        }

        @Override
        public void close(String reason) {
            open = false;
        }
    }

    private double nowMs;
    private final End socket = pair(true);
    private final DualLink server = new DualLink(socket.other, () -> nowMs);
    private final UpgradingLink client = new UpgradingLink(socket, this::dial, () -> nowMs);
    private final List<End> sessions = new ArrayList<>();
    private final List<Double> askedAtMs = new ArrayList<>();
    private DatagramOffer offer = OFFER;
    private boolean refused;

    private End pair(boolean reliable) {
        End end = new End(reliable);
        end.other = new End(reliable);
        end.other.other = end;
        return end;
    }

    private Link dial(DatagramOffer offered) {
        assertThat(offered).usingRecursiveComparison().isEqualTo(OFFER);
        End session = pair(false);
        session.open = !refused;
        sessions.add(session);
        server.attach(session.other);
        return session;
    }

    /** Each end sends on every tick, as in a match. */
    private void run(double ms) {
        byte[] ping = MessageKind.PING.start(new BitWriter()).toBytes();
        for (double untilMs = nowMs + ms; nowMs < untilMs; nowMs += Ticks.MS) {
            for (Packet packet = server.poll(); packet != null; packet = server.poll()) {
                if (Arrays.equals(packet.bytes, DatagramOffer.request())) {
                    askedAtMs.add(nowMs);
                    server.send(offer.toBytes(), offer.toBytes().length, true);
                }
            }
            server.send(ping, ping.length, false);
            for (Packet packet = client.poll(); packet != null; packet = client.poll()) {
                assertThat(packet.bytes).isEqualTo(ping);
            }
            client.send(ping, ping.length, false);
        }
    }

    @Test
    void aSessionThatWorksIsKeptAndClosedWithTheLink() {
        run(60_000);
        assertThat(client.usesDatagrams()).isTrue();

        client.close("");
        assertThat(sessions).singleElement().matches(session -> !session.open);
    }

    @Test
    void aSessionThatFallsSilentIsReplacedButAShortOutageIsWaitedOut() {
        run(1000);
        sessions.get(0).cut = true;
        run(UpgradingLink.RECOVER_WITHIN_MS / 2);
        sessions.get(0).cut = false;
        run(10_000);
        assertThat(sessions).hasSize(1);

        sessions.get(0).cut = true;
        run(UpgradingLink.RECOVER_WITHIN_MS + 3000);

        assertThat(sessions).hasSize(2);
        assertThat(sessions.get(0).open).isFalse();
        assertThat(client.usesDatagrams()).isTrue();
    }

    @Test
    void failedAttemptsBackOffAndNeverStop() {
        refused = true;
        run(100_000);

        assertThat(IntStream.range(1, askedAtMs.size())
                        .map(i -> (int) ((askedAtMs.get(i) - askedAtMs.get(i - 1)) / 1000)))
                .containsExactly(1, 2, 4, 8, 16, 30, 30);
        refused = false;
        run(31_000);
        assertThat(client.usesDatagrams()).isTrue();
    }

    @Test
    void aServerWithNoDatagramsIsAskedOnce() {
        offer = DatagramOffer.NONE;
        run(100_000);

        assertThat(askedAtMs).hasSize(1);
        assertThat(sessions).isEmpty();
    }
}
