package dev.hindsight.server.http;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Counts what a socket has been given to send and the network has not yet taken. A map is far larger than any other message,
 * so maps are counted apart, against a share of the heap that all sockets have in common.
 */
final class Outbox {
    enum Verdict {
        ACCEPTED,
        STALLED,
        SERVER_BUSY
    }

    private static final int LEAST_MAP_BYTES = 16 << 10;
    private static final int MESSAGE_OVERHEAD_BYTES = 128;
    private static final int MOST_MAPS = 4;
    private static final int HEAP_SHARE = 8;
    /** The slowest link on which a large map may still take its time. */
    private static final int SLOW_BYTES_PER_SECOND = 200_000;

    private final AtomicLong mapBytesOfAll;
    private final AtomicInteger bytes = new AtomicInteger();
    private final AtomicInteger maps = new AtomicInteger();
    private volatile int unconfirmedMapBytes;

    Outbox(AtomicLong mapBytesOfAll) {
        this.mapBytesOfAll = mapBytesOfAll;
    }

    /** An accepted message must be removed again, whether or not it gets through. */
    Verdict add(int length) {
        if (bytes.get() > Limits.OUTBOX_BYTES || maps.get() >= MOST_MAPS) {
            return Verdict.STALLED;
        }
        if (length < LEAST_MAP_BYTES) {
            bytes.addAndGet(length + MESSAGE_OVERHEAD_BYTES);
        } else if (mapBytesOfAll.get() > Runtime.getRuntime().maxMemory() / HEAP_SHARE) {
            return Verdict.SERVER_BUSY;
        } else {
            mapBytesOfAll.addAndGet(length);
            maps.incrementAndGet();
            unconfirmedMapBytes = length;
        }
        return Verdict.ACCEPTED;
    }

    void remove(int length) {
        if (length < LEAST_MAP_BYTES) {
            bytes.addAndGet(-length - MESSAGE_OVERHEAD_BYTES);
        } else {
            mapBytesOfAll.addAndGet(-length);
            maps.decrementAndGet();
        }
    }

    boolean isEmpty() {
        return bytes.get() == 0 && maps.get() == 0;
    }

    /** How long a ping may be held up behind a map. */
    Duration timeForMap() {
        return Duration.ofSeconds(unconfirmedMapBytes / SLOW_BYTES_PER_SECOND);
    }

    void notePong() {
        if (maps.get() == 0) {
            unconfirmedMapBytes = 0;
        }
    }
}
