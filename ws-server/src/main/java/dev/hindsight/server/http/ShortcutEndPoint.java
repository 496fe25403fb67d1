package dev.hindsight.server.http;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.util.thread.Scheduler;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/**
 * A socket to which a tick writes its few small messages itself, which takes a quarter less time than Jetty's way through
 * two queues and a buffer pool. Jetty still sends all else: maps, control frames, and whatever has to wait.
 */
class ShortcutEndPoint extends SocketChannelEndPoint implements Shortcut {
    static final int MOST_BYTES = 4096;

    private static final int FINAL_FRAGMENT = 0x80;
    /** In a frame's length byte, this says that the next two bytes hold the length. */
    private static final int LENGTH_FOLLOWS = 126;

    private static final int LONGEST_HEADER_BYTES = 4;
    private static final ThreadLocal<ByteBuffer> FRAMES =
            ThreadLocal.withInitial(() -> ByteBuffer.allocateDirect(MOST_BYTES));

    /** What the network did not take of the last shortcut. It goes out before Jetty's next bytes. */
    private @Nullable ByteBuffer leftOver;

    private boolean jettyIsWriting;

    ShortcutEndPoint(
            SocketChannel channel,
            @Nullable ManagedSelector selector,
            @Nullable SelectionKey key,
            Scheduler scheduler) {
        super(channel, selector, key, scheduler);
    }

    @Override
    public synchronized boolean send(List<byte[]> messages, BooleanSupplier isOpen) {
        ByteBuffer frames = FRAMES.get().clear();
        if (jettyIsWriting || leftOver != null || !isOpen.getAsBoolean() || !frame(messages, frames)) {
            return false;
        }
        try {
            getChannel().write(frames.flip());
        } catch (IOException broken) {
            // Jetty meets the same fault, and closes the session.
            return false;
        }
        if (frames.hasRemaining()) {
            leftOver = ByteBuffer.allocate(frames.remaining()).put(frames).flip();
        }
        return true;
    }

    @Override
    public synchronized boolean flush(ByteBuffer... buffers) throws IOException {
        if (leftOver != null && super.flush(leftOver)) {
            leftOver = null;
        }
        jettyIsWriting = leftOver != null || !super.flush(buffers);
        return !jettyIsWriting;
    }

    /** False if they do not fit. */
    private static boolean frame(List<byte[]> messages, ByteBuffer frames) {
        for (int index = 0; index < messages.size(); index++) {
            byte[] message = messages.get(index);
            if (LONGEST_HEADER_BYTES + message.length > frames.remaining()) {
                return false;
            }
            frames.put((byte) (FINAL_FRAGMENT | OpCode.BINARY));
            if (message.length < LENGTH_FOLLOWS) {
                frames.put((byte) message.length);
            } else {
                frames.put((byte) LENGTH_FOLLOWS).putShort((short) message.length);
            }
            frames.put(message);
        }
        return true;
    }
}
