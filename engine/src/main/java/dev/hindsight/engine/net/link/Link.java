package dev.hindsight.engine.net.link;

import org.jspecify.annotations.Nullable;

/** One end of a connection. No method blocks, and only the thread that owns the room or the client calls them. */
public interface Link {
    /** A message that is longer goes by the reliable channel. Browsers carry little more than this. */
    int MAX_DATAGRAM_BYTES = 1000;

    /** Whether every message arrives, in order, as on a WebSocket. It may change in {@link #poll}, and only there. */
    boolean isReliable();

    /** Copies the bytes. On a link that is not reliable, only a message sent as reliable is sure to arrive. */
    void send(byte[] bytes, int length, boolean reliable);

    /** The next message that has arrived, or null. Its time is on the clock that the receiver is driven by. */
    @Nullable
    Packet poll();

    /** Whether so much waits to be sent that a snapshot should be skipped. */
    default boolean isCongested() {
        return false;
    }

    /** The same, for a message that is sent as reliable. */
    default boolean isReliableChannelCongested() {
        return isCongested();
    }

    /** False once either end has closed it. Messages that arrived before can still be polled. */
    boolean isOpen();

    /** What was sent before is still delivered. The reason is for logs and the socket's close frame. */
    void close(String reason);
}
