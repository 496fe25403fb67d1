package dev.hindsight.server.load;

import dev.hindsight.engine.jetty.ServerClock;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import java.io.ByteArrayOutputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/** A client's end of a WebSocket. Packets are stamped on {@link #nowMs}. */
public final class SocketLink implements Link {
    private final Queue<Packet> inbox = new ConcurrentLinkedQueue<>();
    private CompletableFuture<WebSocket> sending;
    private volatile boolean open = true;
    private volatile int closeCode;
    private volatile String closeReason = "";

    /** Returns at once. What is sent meanwhile waits for the connection, and a failure closes the link. */
    @SuppressWarnings("FutureReturnValueIgnored") // The failure is all that there is to handle.
    public SocketLink(HttpClient http, URI base, String query) {
        URI url = URI.create(base.resolve("ws").toString().replaceFirst("^http", "ws") + query);
        sending = http.newWebSocketBuilder()
                .connectTimeout(Duration.ofSeconds(20))
                .buildAsync(url, new Listener());
        sending.whenComplete((socket, failure) -> {
            if (failure != null) {
                closed(0, "the WebSocket could not be opened");
            }
        });
    }

    public static double nowMs() {
        return ServerClock.nowMs();
    }

    @Override
    public boolean isReliable() {
        return true;
    }

    @Override
    public void send(byte[] bytes, int length, boolean reliable) {
        ByteBuffer copy = ByteBuffer.wrap(Arrays.copyOf(bytes, length));
        sending = sending.thenCompose(socket -> socket.sendBinary(copy, true));
    }

    @Override
    public @Nullable Packet poll() {
        return inbox.poll();
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void close(String reason) {
        open = false;
        sending = sending.thenCompose(socket -> socket.sendClose(WebSocket.NORMAL_CLOSURE, ""));
    }

    /** 0 until the server has closed it. */
    public int closeCode() {
        return closeCode;
    }

    public String closeReason() {
        return closeReason;
    }

    private void closed(int code, String reason) {
        closeReason = reason;
        closeCode = code;
        open = false;
    }

    private final class Listener implements WebSocket.Listener {
        private final ByteArrayOutputStream message = new ByteArrayOutputStream();

        @Override
        public @Nullable CompletionStage<?> onBinary(WebSocket socket, ByteBuffer part, boolean last) {
            byte[] bytes = new byte[part.remaining()];
            part.get(bytes);
            message.writeBytes(bytes);
            if (last) {
                inbox.add(new Packet(message.toByteArray(), nowMs()));
                message.reset();
            }
            socket.request(1);
            return null;
        }

        @Override
        public @Nullable CompletionStage<?> onClose(WebSocket socket, int code, String reason) {
            closed(code, reason);
            return null;
        }

        @Override
        public void onError(WebSocket socket, Throwable failure) {
            closed(0, "the connection broke");
        }
    }
}
