package dev.hindsight.server.http;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.function.Predicate;
import org.eclipse.jetty.io.Connection;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.WebSocketConnection;
import org.jspecify.annotations.Nullable;

/** A socket whose inputs are read on the selector thread and through an {@link InputSieve}, and so mostly never reach Jetty. */
class SiftingEndPoint extends ShortcutEndPoint {
    /** Jetty's buffer is no smaller, so it takes what is left of a read at once. */
    private static final int READ_BYTES = 4096;

    private static final ThreadLocal<ByteBuffer> READS =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(READ_BYTES));

    private final InputSieve sieve = new InputSieve();
    private SelectionKey key;
    private volatile Predicate<byte[]> taker = message -> false;

    /** Read from the socket, and left by the sieve. */
    private ByteBuffer unsifted = BufferUtil.EMPTY_BUFFER;

    private boolean drained;
    private boolean hiddenFromJetty;

    SiftingEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key, Scheduler scheduler) {
        super(channel, selector, key, scheduler);
        this.key = key;
    }

    /** A message that the taker turns down goes through Jetty. */
    void offerMessagesTo(Predicate<byte[]> taker) {
        this.taker = taker;
    }

    /** Bytes that came with the upgrade request reach Jetty without a read, and the sieve must see those too. */
    @Override
    public void upgrade(Connection next) {
        if (getConnection() instanceof Connection.UpgradeFrom from && next instanceof Connection.UpgradeTo to) {
            ByteBuffer early = from.onUpgradeFrom();
            if (BufferUtil.hasContent(early)) {
                sieve.notePassedOn(early);
                to.onUpgradeTo(early);
            }
        }
        super.upgrade(next);
    }

    /** Jetty waits for bytes whenever a read is selected, and goes on waiting if none are left for it. */
    @Override
    public @Nullable Runnable onSelected() {
        boolean maySift = key.readyOps() == SelectionKey.OP_READ && sieve.isInStep() && isWebSocket();
        hiddenFromJetty = maySift && siftsAll();
        return hiddenFromJetty ? null : super.onSelected();
    }

    /** The selector calls this once after each selection, and once for each change of interest. The first can go if Jetty saw nothing. */
    @Override
    public void updateKey() {
        if (!hiddenFromJetty) {
            super.updateKey();
        }
        hiddenFromJetty = false;
    }

    private boolean siftsAll() {
        ByteBuffer bytes = READS.get().clear();
        try {
            if (getChannel().read(bytes) < 0) {
                return false;
            }
        } catch (IOException broken) {
            // Jetty meets the same fault, and closes the session.
            return false;
        }
        sieve.sift(bytes.flip(), taker);
        if (bytes.hasRemaining()) {
            unsifted = ByteBuffer.allocate(bytes.remaining()).put(bytes).flip();
        }
        return !unsifted.hasRemaining();
    }

    /** A read that left space in the buffer took all there was, so asking again would waste a system call. */
    @Override
    public int fill(ByteBuffer buffer) throws IOException {
        if (drained && !unsifted.hasRemaining()) {
            drained = false;
            return 0;
        }
        int count = unsifted.hasRemaining() ? BufferUtil.append(buffer, unsifted) : super.fill(buffer);
        if (count > 0 && isWebSocket()) {
            sieve.notePassedOn(buffer.slice(buffer.limit() - count, count));
            drained = BufferUtil.space(buffer) > 0;
        }
        return count;
    }

    /** Reading a frame only queues it. Handing each read to a pool thread would double the server's CPU time. */
    @Override
    public void fillInterested(Callback onReadable) {
        super.fillInterested(
                isWebSocket()
                        ? Callback.from(
                                Invocable.InvocationType.NON_BLOCKING, onReadable::succeeded, onReadable::failed)
                        : onReadable);
    }

    @Override
    public void replaceKey(SelectionKey newKey) {
        key = newKey;
        super.replaceKey(newKey);
    }

    private boolean isWebSocket() {
        return getConnection() instanceof WebSocketConnection;
    }
}
