package dev.hindsight.server.datagram;

import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.handler.codec.quic.QuicTokenHandler;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.ByteBuffer;
import java.security.GeneralSecurityException;
import java.security.MessageDigest;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import java.util.function.Predicate;
import javax.crypto.KeyGenerator;
import javax.crypto.Mac;

/**
 * QUIC's Retry: a client gets no state on the server until it has returned a token that was sent to its address.
 *
 * <pre>token = time of issue, MAC of (time, address, port, connection id), connection id</pre>
 */
final class AddressValidator implements QuicTokenHandler {
    private static final int MAC_BYTES = 32;
    private static final int HEADER_BYTES = Double.BYTES + MAC_BYTES;
    private static final int MAX_CONNECTION_ID_BYTES = 20;
    private static final int DROP = -1;

    private final Mac mac;
    private final DoubleSupplier clockMs;
    private final Predicate<InetAddress> mayConnect;

    /** The predicate is asked only about addresses that have been validated. */
    AddressValidator(DoubleSupplier clockMs, Predicate<InetAddress> mayConnect) {
        this.clockMs = clockMs;
        this.mayConnect = mayConnect;
        try {
            mac = Mac.getInstance("HmacSHA256");
            mac.init(KeyGenerator.getInstance("HmacSHA256").generateKey());
        } catch (GeneralSecurityException e) {
            throw new IllegalStateException("Every JVM has HmacSHA256", e);
        }
    }

    @Override
    public boolean writeToken(ByteBuf out, ByteBuf connectionId, InetSocketAddress sender) {
        double nowMs = clockMs.getAsDouble();
        byte[] id = ByteBufUtil.getBytes(connectionId);
        out.writeDouble(nowMs).writeBytes(sign(nowMs, sender, id)).writeBytes(id);
        return true;
    }

    @Override
    public int validateToken(ByteBuf token, InetSocketAddress sender) {
        byte[] bytes = ByteBufUtil.getBytes(token);
        if (bytes.length <= HEADER_BYTES || bytes.length > maxTokenLength()) {
            return DROP;
        }
        double issuedMs = ByteBuffer.wrap(bytes).getDouble();
        byte[] expected = sign(issuedMs, sender, Arrays.copyOfRange(bytes, HEADER_BYTES, bytes.length));
        boolean valid = MessageDigest.isEqual(expected, Arrays.copyOfRange(bytes, Double.BYTES, HEADER_BYTES))
                && clockMs.getAsDouble() - issuedMs < DatagramLimits.RETRY_TOKEN_MS;
        return valid && mayConnect.test(sender.getAddress()) ? HEADER_BYTES : DROP;
    }

    @Override
    public int maxTokenLength() {
        return HEADER_BYTES + MAX_CONNECTION_ID_BYTES;
    }

    private byte[] sign(double issuedMs, InetSocketAddress sender, byte[] connectionId) {
        byte[] address = sender.getAddress().getAddress();
        mac.update(ByteBuffer.allocate(Double.BYTES + 2 * Integer.BYTES)
                .putDouble(issuedMs)
                .putInt(sender.getPort())
                .putInt(address.length)
                .array());
        mac.update(address);
        return mac.doFinal(connectionId);
    }
}
