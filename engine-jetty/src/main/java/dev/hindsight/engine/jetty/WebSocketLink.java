package dev.hindsight.engine.jetty;

import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/**
 * The server's end of one WebSocket, made by {@link WebSocketLinks}. Jetty's thread puts messages in a bounded inbox, and a
 * tick takes them out and sends without waiting. A refusal is a close whose code is 4000 plus an HTTP status.
 */
public final class WebSocketLink implements Link, FrameHandler {
    private static final int CLOSED_BY_GAME = 4000;

    /** Called on the threads that read sockets and tick rooms, so no method may wait. */
    public interface Listener {
        void opened(WebSocketLink link);

        /** The message is in the inbox by now. */
        default void received(byte[] message) {}

        default void sent(int bytes) {}

        default void refused(int status) {}

        default void closed() {}
    }

    private final WebSocketLinks all;
    private final Listener listener;
    private final FrameReader reader = new FrameReader();
    private final Inbox inbox = new Inbox();
    private final Outbox outbox;
    private final Heartbeat heartbeat = new Heartbeat(ServerClock.nowMs());
    private final AtomicBoolean open = new AtomicBoolean(true);
    private volatile CoreSession session = new CoreSession.Empty();
    private volatile double closedMs = Double.POSITIVE_INFINITY;

    WebSocketLink(WebSocketLinks all, Outbox outbox, Listener listener) {
        this.all = all;
        this.outbox = outbox;
        this.listener = listener;
    }

    @Override
    public void onOpen(CoreSession opened, Callback done) {
        session = opened;
        // The heartbeat times it out instead.
        opened.setIdleTimeout(Duration.ZERO);
        done.succeeded();
        all.add(this);
        listener.opened(this);
        opened.demand();
    }

    @Override
    public void onFrame(Frame frame, Callback done) {
        double nowMs = ServerClock.nowMs();
        if (!reader.count(frame, nowMs)) {
            refuse(HttpStatus.TOO_MANY_REQUESTS_429, "Too many messages.");
            done.succeeded();
            // With no demand the flood is no longer read, and watch() cuts the connection.
            return;
        }
        switch (frame.getOpCode()) {
            case OpCode.BINARY, OpCode.CONTINUATION -> receive(frame, nowMs);
            case OpCode.TEXT -> refuse(HttpStatus.BAD_REQUEST_400, "This socket takes binary messages only.");
            case OpCode.PING -> write(OpCode.PONG, FrameReader.payloadOf(frame));
            case OpCode.PONG -> {
                heartbeat.notePong(nowMs);
                outbox.notePong();
            }
            default -> markClosed();
        }
        done.succeeded();
        session.demand();
    }

    @Override
    public void onError(Throwable cause, Callback done) {
        done.succeeded();
    }

    @Override
    public void onClosed(CloseStatus status, Callback done) {
        markClosed();
        all.remove(this);
        listener.closed();
        done.succeeded();
    }

    @Override
    public @Nullable Packet poll() {
        return inbox.poll();
    }

    @Override
    public boolean isReliable() {
        return true;
    }

    @Override
    public void send(byte[] bytes, int length, boolean reliable) {
        if (write(OpCode.BINARY, Arrays.copyOf(bytes, length))) {
            listener.sent(length);
        }
    }

    @Override
    public boolean isCongested() {
        return !outbox.isEmpty();
    }

    @Override
    public boolean isOpen() {
        return open.get();
    }

    @Override
    public void close(String reason) {
        close(CLOSED_BY_GAME, reason);
    }

    /** False when it was closed already. Any thread may call it. */
    public boolean close(int code, String reason) {
        boolean first = markClosed();
        if (first) {
            session.close(code, reason, Callback.NOOP);
        }
        return first;
    }

    /** Any thread may call it. */
    public void refuse(int httpStatus, String sentence) {
        if (close(CLOSED_BY_GAME + httpStatus, sentence)) {
            listener.refused(httpStatus);
        }
    }

    void watch(double nowMs) {
        if (!isOpen()) {
            if (nowMs - closedMs > SocketLimits.CLOSE_WITHIN_MS) {
                session.abort();
            }
        } else if (heartbeat.isOverdue(nowMs, outbox.unconfirmedLargeBytes())) {
            dropAsStalled();
        } else if (heartbeat.takePing(nowMs)) {
            write(OpCode.PING, new byte[0]);
        }
    }

    private void receive(Frame frame, double nowMs) {
        if (!isOpen()) {
            return;
        }
        if (!reader.hasSpaceFor(frame)) {
            refuse(
                    HttpStatus.PAYLOAD_TOO_LARGE_413,
                    "A message may have at most " + SocketLimits.MESSAGE_BYTES + " bytes.");
            return;
        }
        byte[] message = reader.append(frame);
        if (message == null) {
            return;
        }
        if (inbox.add(message, nowMs)) {
            listener.received(message);
        } else {
            refuse(HttpStatus.TOO_MANY_REQUESTS_429, "Too much data.");
        }
    }

    private boolean write(byte opCode, byte[] payload) {
        if (!isOpen()) {
            return false;
        }
        Outbox.Verdict verdict = outbox.add(payload.length);
        switch (verdict) {
            case STALLED -> dropAsStalled();
            case SERVER_BUSY -> close(CloseStatus.TRY_AGAIN_LATER, "The server is busy sending to others.");
            case ACCEPTED -> {
                Callback sent =
                        Callback.from(Invocable.InvocationType.NON_BLOCKING, () -> outbox.remove(payload.length));
                session.sendFrame(new Frame(opCode, ByteBuffer.wrap(payload)), sent, false);
            }
        }
        return verdict == Outbox.Verdict.ACCEPTED;
    }

    /** Not a refusal: a client whose network comes back should return to its seat. */
    private void dropAsStalled() {
        close(CloseStatus.SHUTDOWN, "The connection stalled.");
    }

    private boolean markClosed() {
        boolean first = open.getAndSet(false);
        if (first) {
            closedMs = ServerClock.nowMs();
        }
        return first;
    }
}
