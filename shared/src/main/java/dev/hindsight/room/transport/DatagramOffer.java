package dev.hindsight.room.transport;

import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.Bits;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.engine.wire.MessageKind;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The server's answer when a client asks for a datagram session. Both travel on the WebSocket.
 *
 * @param host empty for the host that the WebSocket went to
 * @param port 0 when the server has no datagrams at all
 * @param hashes the SHA-256 of each certificate that the server may present
 * @param token opens one session. A later offer revokes it
 */
public record DatagramOffer(String host, int port, List<byte[]> hashes, String token) {
    public static final DatagramOffer NONE = new DatagramOffer("", 0, List.of(), "");
    public static final int MAX_HOST = 255;

    private static final int MAX_PORT = 65_535;
    private static final int MAX_HASHES = 4;
    private static final int HASH_BYTES = 32;
    private static final int MAX_TOKEN = 64;

    /** What a client sends to ask for an offer. */
    public static byte[] request() {
        return MessageKind.DATAGRAM_OFFER.start(new BitWriter()).toBytes();
    }

    public byte[] toBytes() {
        BitWriter out = MessageKind.DATAGRAM_OFFER.start(new BitWriter());
        code(out);
        return out.toBytes();
    }

    /** Null for any other message, and for a malformed one, which the room's client then reports. */
    public static @Nullable DatagramOffer read(BitReader in) {
        try {
            return MessageKind.read(in) == MessageKind.DATAGRAM_OFFER ? NONE.code(in) : null;
        } catch (MalformedException fault) {
            return null;
        }
    }

    private DatagramOffer code(Bits bits) {
        List<byte[]> coded = new ArrayList<>();
        for (int index = 0, count = bits.count(hashes.size(), 1, MAX_HASHES); index < count; index++) {
            coded.add(bits.bytes(bits.isReading() ? new byte[0] : hashes.get(index), HASH_BYTES));
        }
        return new DatagramOffer(
                bits.text(host, MAX_HOST), bits.ranged(port, 0, MAX_PORT), coded, bits.text(token, MAX_TOKEN));
    }

    /** The WebTransport URL, given the host that the WebSocket went to. */
    public String url(String socketHost) {
        String dialled = host.isEmpty() ? socketHost : host;
        // Chromium tries localhost over IPv6 alone, where a server bound to 127.0.0.1 does not listen.
        return "https://" + (dialled.equals("localhost") ? "127.0.0.1" : dialled) + ":" + port + "/" + token;
    }
}
