package dev.hindsight.server.datagram;

import static org.assertj.core.api.Assertions.assertThat;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.Unpooled;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HandshakeGuardsTest {
    private static final InetSocketAddress SENDER = new InetSocketAddress(InetAddress.getLoopbackAddress(), 5000);
    private static final byte[] CONNECTION_ID = {1, 2, 3, 4, 5, 6, 7, 8};

    private double nowMs;

    private static InetAddress neighbour() throws IOException {
        return InetAddress.getByAddress(new byte[] {127, 0, 0, 2});
    }

    private static ByteBuf packet(int flags, int version, int length) {
        return Unpooled.buffer().writeByte(flags).writeInt(version).writeZero(length - 5);
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "a padded first packet, 0xC0, 1, 1200, true",
        "a small first packet, 0xC0, 1, 1199, false",
        "another version, 0xC0, 7, 1200, false",
        "early data, 0xD0, 1, 1200, false",
        "the rest of a handshake, 0xE0, 1, 60, true",
        "a packet of an open connection, 0x40, 99, 40, true",
        "a scrap, 0x40, 99, 10, false"
    })
    void theFilterPassesOnlyWhatAClientSends(String what, int flags, int version, int length, boolean passes) {
        assertThat(new PacketFilter().passes(packet(flags, version, length), 0))
                .as(what)
                .isEqualTo(passes);
    }

    @Test
    void aFloodOfFirstPacketsLeavesOpenConnectionsAlone() {
        PacketFilter filter = new PacketFilter();

        assertThat(IntStream.range(0, 5000).filter(index -> filter.passes(packet(0xC0, 1, 1200), 0)))
                .hasSize(DatagramLimits.FIRST_PACKETS_PER_SECOND);
        assertThat(filter.passes(packet(0x40, 0, 40), 0)).isTrue();
    }

    @Test
    void aRetryTokenProvesOneAddressForAShortWhile() throws IOException {
        AddressValidator validator = new AddressValidator(() -> nowMs, address -> true);
        ByteBuf token = Unpooled.buffer();
        validator.writeToken(token, Unpooled.wrappedBuffer(CONNECTION_ID), SENDER);

        assertThat(Unpooled.wrappedBuffer(CONNECTION_ID))
                .isEqualTo(token.slice().skipBytes(validator.validateToken(token, SENDER)));
        assertThat(validator.validateToken(token, new InetSocketAddress(neighbour(), 5000)))
                .isNegative();
        assertThat(validator.validateToken(token, new InetSocketAddress(InetAddress.getLoopbackAddress(), 5001)))
                .isNegative();
        for (int at = 0; at < token.readableBytes(); at++) {
            assertThat(validator.validateToken(token.copy().setByte(at, token.getByte(at) ^ 1), SENDER))
                    .isNegative();
            assertThat(validator.validateToken(token.slice(0, at), SENDER)).isNegative();
        }
        nowMs = DatagramLimits.RETRY_TOKEN_MS;
        assertThat(validator.validateToken(token, SENDER)).isNegative();
    }

    @Test
    void oneAddressCannotTakeEveryPendingPlace() throws IOException {
        PendingConnections pending = new PendingConnections(InetAddress::getHostAddress);
        while (pending.mayStart(SENDER.getAddress(), 0)) {
            pending.add(SENDER.getAddress());
        }

        assertThat(pending.count()).isEqualTo(DatagramLimits.PENDING_PER_ADDRESS);
        assertThat(pending.mayStart(neighbour(), 0)).isTrue();
        pending.remove(SENDER.getAddress());
        assertThat(pending.mayStart(SENDER.getAddress(), 0)).isTrue();
    }

    @Test
    void handshakesAreLimitedInRateAndInNumber() {
        PendingConnections pending = new PendingConnections(address -> "");
        for (int second = 1; second <= 4; second++) {
            while (pending.mayStart(SENDER.getAddress(), second * 1000.0)) {
                pending.add(SENDER.getAddress());
            }
            assertThat(pending.count())
                    .isEqualTo(Math.min(second * DatagramLimits.HANDSHAKES_PER_SECOND, DatagramLimits.PENDING));
        }
    }
}
