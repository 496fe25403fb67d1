package dev.hindsight.engine.jetty;

import dev.hindsight.engine.net.link.Packet;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/** A bounded queue of messages, from the thread that reads a socket to the tick that takes them. */
public final class Inbox {
    /** A message costs more to hold than its bytes. */
    private static final int MESSAGE_OVERHEAD_BYTES = 48;

    private final Queue<Packet> messages = new ConcurrentLinkedQueue<>();
    private final AtomicInteger bytes = new AtomicInteger();

    /** False, with the message dropped, when it is full. The time is that of {@link ServerClock}. */
    public boolean add(byte[] message, double arrivedMs) {
        int cost = message.length + MESSAGE_OVERHEAD_BYTES;
        if (bytes.addAndGet(cost) > SocketLimits.INBOX_BYTES) {
            bytes.addAndGet(-cost);
            return false;
        }
        return messages.add(new Packet(message, arrivedMs));
    }

    public @Nullable Packet poll() {
        Packet message = messages.poll();
        if (message != null) {
            bytes.addAndGet(-message.bytes.length - MESSAGE_OVERHEAD_BYTES);
        }
        return message;
    }
}
