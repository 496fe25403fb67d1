package dev.hindsight.engine.jetty;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Counts what a socket has been given to send and the network has not yet taken. A large message, such as a map, would
 * fill it alone, so those are counted apart, against a share of the heap that all sockets have in common.
 */
final class Outbox {
    enum Verdict {
        ACCEPTED,
        STALLED,
        SERVER_BUSY
    }

    private static final int LARGE_BYTES = 16 << 10;
    private static final int MESSAGE_OVERHEAD_BYTES = 128;
    private static final int MOST_LARGE_MESSAGES = 4;
    private static final int HEAP_SHARE = 8;

    private final AtomicLong largeBytesOfAll;
    private final AtomicInteger bytes = new AtomicInteger();
    private final AtomicInteger largeMessages = new AtomicInteger();
    private volatile int unconfirmedLargeBytes;

    Outbox(AtomicLong largeBytesOfAll) {
        this.largeBytesOfAll = largeBytesOfAll;
    }

    /** An accepted message must be removed again, whether or not it gets through. */
    Verdict add(int length) {
        if (bytes.get() > SocketLimits.OUTBOX_BYTES || largeMessages.get() >= MOST_LARGE_MESSAGES) {
            return Verdict.STALLED;
        }
        if (length < LARGE_BYTES) {
            bytes.addAndGet(length + MESSAGE_OVERHEAD_BYTES);
        } else if (largeBytesOfAll.get() > Runtime.getRuntime().maxMemory() / HEAP_SHARE) {
            return Verdict.SERVER_BUSY;
        } else {
            largeBytesOfAll.addAndGet(length);
            largeMessages.incrementAndGet();
            unconfirmedLargeBytes = length;
        }
        return Verdict.ACCEPTED;
    }

    void remove(int length) {
        if (length < LARGE_BYTES) {
            bytes.addAndGet(-length - MESSAGE_OVERHEAD_BYTES);
        } else {
            largeBytesOfAll.addAndGet(-length);
            largeMessages.decrementAndGet();
        }
    }

    boolean isEmpty() {
        return bytes.get() == 0 && largeMessages.get() == 0;
    }

    /** The size of a large message that may still be on its way, ahead of any ping. */
    int unconfirmedLargeBytes() {
        return unconfirmedLargeBytes;
    }

    void notePong() {
        if (largeMessages.get() == 0) {
            unconfirmedLargeBytes = 0;
        }
    }
}
