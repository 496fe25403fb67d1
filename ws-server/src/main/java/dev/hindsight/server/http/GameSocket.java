package dev.hindsight.server.http;

import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.game.Game;
import dev.hindsight.room.protocol.Goodbye;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.server.host.Guest;
import dev.hindsight.server.host.Metrics;
import dev.hindsight.server.host.Refusal;
import java.nio.ByteBuffer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.websocket.core.CloseStatus;
import org.eclipse.jetty.websocket.core.CoreSession;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.FrameHandler;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/**
 * One player's WebSocket. The selector thread puts messages in a bounded inbox, and the room's tick takes them out and
 * sends without waiting. A refusal is a close with code 4000 plus its HTTP status, and its sentence as the reason.
 */
final class GameSocket implements FrameHandler, Guest {
    static final int REFUSED = 4000;
    private static final long CLOSE_GRACE_NANOS = TimeUnit.SECONDS.toNanos(2);

    /** Called on the selector thread, so these must not wait. */
    interface Listener {
        void opened(GameSocket socket);

        void greeted(GameSocket socket);

        void closed(GameSocket socket);
    }

    private final Listener listener;
    private final Metrics metrics;
    private final Inbox inbox = new Inbox();
    private final Outbox outbox;
    private final Shortcut shortcut;
    private final AtomicBoolean open = new AtomicBoolean(true);
    private final long openedNanos = System.nanoTime();
    private final TokenBucket frames = new TokenBucket(Limits.FRAME_BURST, Limits.FRAMES_PER_SECOND, openedNanos);

    private final TokenBucket pings = new TokenBucket(Limits.PING_BURST, Limits.PINGS_PER_SECOND, openedNanos);
    private volatile CoreSession session = new CoreSession.Empty();
    private volatile boolean greeted;
    private volatile long pongNanos = openedNanos;
    private volatile long closedNanos;
    private long pingNanos = openedNanos;
    private byte[] unfinished = new byte[0];

    /** The tick's messages so far. They leave together, so a tick costs one system call however many it sends. */
    private final List<byte[]> held = new ArrayList<>();

    private int heldBytes;

    GameSocket(Listener listener, Outbox outbox, Shortcut shortcut, Metrics metrics) {
        this.shortcut = shortcut;
        this.outbox = outbox;
        this.listener = listener;
        this.metrics = metrics;
    }

    @Override
    public void onOpen(CoreSession opened, Callback done) {
        session = opened;

        // The watch times it out instead.
        opened.setIdleTimeout(Duration.ZERO);
        done.succeeded();
        listener.opened(this);
        opened.demand();
    }

    @Override
    public void onFrame(Frame frame, Callback done) {
        long now = System.nanoTime();
        if (!frames.take(now) || (frame.getOpCode() == OpCode.PING && !pings.take(now))) {
            refuse(new Refusal(Refusal.TOO_MANY, "Too many messages."));
            done.succeeded();
            // With no demand the flood is no longer read, and the watch cuts the connection.
            return;
        }
        switch (frame.getOpCode()) {
            case OpCode.BINARY, OpCode.CONTINUATION -> gather(frame, now);
            case OpCode.TEXT -> refuse(new Refusal(Refusal.BAD_REQUEST, "This socket takes binary messages only."));
            case OpCode.PING -> write(OpCode.PONG, payloadAfter(new byte[0], frame), false);
            case OpCode.PONG -> {
                pongNanos = now;
                outbox.notePong();
            }
            default -> open.set(false);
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
        open.set(false);
        listener.closed(this);
        done.succeeded();
    }

    private void gather(Frame frame, long now) {
        if (!open.get()) {
            return;
        }
        if (unfinished.length + frame.getPayloadLength() > Limits.MESSAGE_BYTES) {
            refuse(new Refusal(413, "A message may have at most " + Limits.MESSAGE_BYTES + " bytes."));
            return;
        }
        byte[] message = payloadAfter(unfinished, frame);
        if (!frame.isFin()) {
            unfinished = message;
            return;
        }
        unfinished = unfinished.length == 0 ? unfinished : new byte[0];
        receive(message, now);
    }

    /** Takes a whole binary message past Jetty's parser. False leaves it to {@link #onFrame}, which knows how to refuse. */
    boolean offer(byte[] message) {
        long now = System.nanoTime();
        boolean taken = greeted && open.get() && frames.take(now);
        if (taken) {
            receive(message, now);
        }
        return taken;
    }

    private void receive(byte[] message, long now) {
        metrics.received(message.length);
        if (!greeted && !acceptHello(message)) {
            return;
        }
        if (!inbox.add(message, now)) {
            refuse(new Refusal(Refusal.TOO_MANY, "Too much data."));
        } else if (!greeted) {
            greeted = true;
            listener.greeted(this);
        }
    }

    private boolean acceptHello(byte[] message) {
        try {
            if (Hello.read(message, Game.STANDARD) != null) {
                return true;
            }
            new Goodbye(Goodbye.Reason.WRONG_VERSION, "The server runs another version of the game. Reload the page.")
                    .sayTo(this);
        } catch (MalformedException fault) {
            refuse(new Refusal(Refusal.BAD_REQUEST, "Malformed message: " + fault.getMessage() + "."));
        }
        return false;
    }

    private static byte[] payloadAfter(byte[] start, Frame frame) {
        byte[] joined = Arrays.copyOf(start, start.length + frame.getPayloadLength());
        if (frame.hasPayload()) {
            frame.getPayload().get(frame.getPayload().position(), joined, start.length, frame.getPayloadLength());
        }
        return joined;
    }

    /** Called about once a second, by one thread. A pong proves that the client has read all that came before the ping. */
    void watch(long now) {
        if (!open.get()) {
            if (now - closedNanos > CLOSE_GRACE_NANOS) {
                session.abort();
            }
        } else if (!greeted && now - openedNanos > Limits.HELLO.toNanos()) {
            refuse(new Refusal(408, "No hello came within " + Limits.HELLO.toSeconds() + " seconds."));
        } else if (now - pongNanos > Limits.PONG.plus(outbox.timeForMap()).toNanos()) {
            dropAsStalled();
        } else if (now - pingNanos >= Limits.PING_EVERY.toNanos()) {
            pingNanos = now;
            write(OpCode.PING, new byte[0], false);
        }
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
        held.add(Arrays.copyOf(bytes, length));
        heldBytes += length;
        if (heldBytes > ShortcutEndPoint.MOST_BYTES) {
            flush();
        }
    }

    @Override
    public void flush() {
        if (held.isEmpty()) {
            return;
        }
        if (!outbox.isEmpty() || !shortcut.send(held, open::get)) {
            for (int index = 0; index < held.size(); index++) {
                write(OpCode.BINARY, held.get(index), index + 1 < held.size());
            }
        }
        metrics.sent(heldBytes);
        held.clear();
        heldBytes = 0;
    }

    @Override
    public void close(String reason) {
        flush();
        close(REFUSED, reason);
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
    public void refuse(Refusal refusal) {
        if (close(REFUSED + refusal.status(), refusal.sentence())) {
            metrics.refused(refusal.status());
        }
    }

    /** False when it was closed already. */
    boolean close(int code, String reason) {
        if (!open.get()) {
            return false;
        }
        closedNanos = System.nanoTime();
        boolean first = open.getAndSet(false);
        if (first) {
            session.close(code, reason, Callback.NOOP);
        }
        return first;
    }

    private void write(byte opCode, byte[] payload, boolean moreFollows) {
        if (!open.get()) {
            return;
        }
        Outbox.Verdict verdict = outbox.add(payload.length);
        if (verdict == Outbox.Verdict.STALLED) {
            dropAsStalled();
        } else if (verdict == Outbox.Verdict.SERVER_BUSY) {
            close(CloseStatus.TRY_AGAIN_LATER, "The server is busy sending maps.");
        } else {
            Callback sent = Callback.from(Invocable.InvocationType.NON_BLOCKING, () -> outbox.remove(payload.length));
            session.sendFrame(new Frame(opCode, ByteBuffer.wrap(payload)), sent, moreFollows);
        }
    }

    /** Not a refusal: a client whose network comes back should return to its seat. */
    private void dropAsStalled() {
        close(CloseStatus.SHUTDOWN, "The connection stalled.");
    }
}
