package dev.hindsight.server.http;

import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.server.host.ServerClock;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A socket's messages, from the selector thread that reads them to the tick that takes them. */
final class Inbox {
    /** A message costs more to hold than its bytes. */
    private static final int MESSAGE_OVERHEAD_BYTES = 48;

    private final Queue<Packet> messages = new ConcurrentLinkedQueue<>();
    private final AtomicInteger bytes = new AtomicInteger();

    /** False when it is full. */
    boolean add(byte[] message, long arrivedNanos) {
        return bytes.addAndGet(message.length + MESSAGE_OVERHEAD_BYTES) <= Limits.INBOX_BYTES
                && messages.add(new Packet(message, ServerClock.millisAt(arrivedNanos)));
    }

    @Nullable
    Packet poll() {
        Packet message = messages.poll();
        if (message != null) {
            bytes.addAndGet(-message.bytes.length - MESSAGE_OVERHEAD_BYTES);
        }
        return message;
    }
}
