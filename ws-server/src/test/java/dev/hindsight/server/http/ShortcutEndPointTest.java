package dev.hindsight.server.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.ByteBuffer;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.util.thread.ScheduledExecutorScheduler;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.eclipse.jetty.websocket.core.internal.Parser;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Writes to a real socket with small buffers, and has Jetty's parser read what arrives. */
@Timeout(30)
class ShortcutEndPointTest {
    private static final int BUFFER_BYTES = 16 << 10;

    private final SocketChannel client = SocketChannel.open();
    private final ShortcutEndPoint endPoint;
    private final ByteArrayOutputStream arrived = new ByteArrayOutputStream();

    ShortcutEndPointTest() throws IOException {
        try (ServerSocketChannel listener = ServerSocketChannel.open()) {
            listener.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            client.setOption(StandardSocketOptions.SO_RCVBUF, BUFFER_BYTES).connect(listener.getLocalAddress());
            SocketChannel accepted = listener.accept().setOption(StandardSocketOptions.SO_SNDBUF, BUFFER_BYTES);
            accepted.configureBlocking(false);
            endPoint = new ShortcutEndPoint(accepted, null, null, new ScheduledExecutorScheduler());
        }
    }

    @AfterEach
    void close() throws IOException {
        endPoint.getChannel().close();
        client.close();
    }

    @Test
    void messagesOfEveryLengthArriveAsBinaryFrames() throws IOException {
        List<byte[]> messages = List.of(filled(0, 1), filled(1, 2), filled(125, 3), filled(126, 4), filled(3000, 5));
        assertThat(send(messages)).isTrue();
        assertThat(readToTheEnd()).containsExactlyElementsOf(messages);
    }

    @Test
    void tooMuchIsRefusedWhole() throws IOException {
        assertThat(send(List.of(filled(10, 1), filled(ShortcutEndPoint.MOST_BYTES, 2))))
                .isFalse();
        assertThat(readToTheEnd()).isEmpty();
    }

    @Test
    void whatAFullNetworkLeftOverGoesBeforeJettysNextFrame() throws IOException {
        List<byte[]> sent = new ArrayList<>();
        while (send(List.of(filled(3001, sent.size())))) {
            sent.add(filled(3001, sent.size()));
        }
        finishAsJettyWould(frameOf(filled(200, 9)));
        sent.add(filled(200, 9));

        assertThat(readToTheEnd()).containsExactlyElementsOf(sent);
    }

    @Test
    void aFrameThatJettyHasBegunIsNotBrokenInto() throws IOException {
        List<byte[]> sent = new ArrayList<>();
        ByteBuffer frame;
        do {
            sent.add(filled(60_000, sent.size()));
            frame = frameOf(sent.get(sent.size() - 1));
        } while (endPoint.flush(frame));

        assertThat(send(List.of(filled(5, 7)))).isFalse();
        finishAsJettyWould(frame);
        assertThat(send(List.of(filled(5, 8)))).isTrue();
        sent.add(filled(5, 8));
        finishAsJettyWould(ByteBuffer.allocate(0));
        assertThat(readToTheEnd()).containsExactlyElementsOf(sent);
    }

    @Test
    void aBrokenSocketIsLeftToJetty() throws IOException {
        endPoint.getChannel().close();
        assertThat(send(List.of(filled(5, 1)))).isFalse();
    }

    @Test
    void nothingIsSentOnceTheSessionIsClosed() throws IOException {
        assertThat(endPoint.send(List.of(filled(5, 1)), () -> false)).isFalse();
        assertThat(readToTheEnd()).isEmpty();
    }

    private boolean send(List<byte[]> messages) {
        return endPoint.send(messages, () -> true);
    }

    private static byte[] filled(int length, int value) {
        byte[] message = new byte[length];
        Arrays.fill(message, (byte) value);
        return message;
    }

    private static ByteBuffer frameOf(byte[] message) {
        return ByteBuffer.allocate(4 + message.length)
                .putShort((short) 0x827E)
                .putShort((short) message.length)
                .put(message)
                .flip();
    }

    private void finishAsJettyWould(ByteBuffer frame) throws IOException {
        client.configureBlocking(false);
        ByteBuffer part = ByteBuffer.allocate(BUFFER_BYTES);
        while (!endPoint.flush(frame)) {
            arrived.write(part.array(), 0, client.read(part.clear()));
        }
        client.configureBlocking(true);
    }

    private List<byte[]> readToTheEnd() throws IOException {
        endPoint.getChannel().shutdownOutput();
        client.socket().getInputStream().transferTo(arrived);
        ByteBuffer bytes = ByteBuffer.wrap(arrived.toByteArray());
        Parser parser = new Parser(ByteBufferPool.NON_POOLING);
        List<byte[]> messages = new ArrayList<>();
        while (bytes.hasRemaining()) {
            Frame frame = parser.parse(bytes);
            assertThat(frame.isFin() && frame.getOpCode() == OpCode.BINARY).isTrue();
            byte[] message = new byte[frame.getPayloadLength()];
            if (frame.hasPayload()) {
                frame.getPayload().get(message);
            }
            messages.add(message);
        }
        return messages;
    }
}
