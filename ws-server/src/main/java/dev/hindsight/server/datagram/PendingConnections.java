package dev.hindsight.server.datagram;

import dev.hindsight.engine.net.link.TokenBucket;
import java.net.InetAddress;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Counts and limits the QUIC connections that have not yet shown a token. Only the UDP thread changes it. */
final class PendingConnections {
    private final Function<InetAddress, String> keyOf;
    private final Map<String, Integer> byAddress = new HashMap<>();
    private final TokenBucket handshakes =
            new TokenBucket(DatagramLimits.HANDSHAKES_PER_SECOND, 1000.0 / DatagramLimits.HANDSHAKES_PER_SECOND);
    private final AtomicInteger total = new AtomicInteger();

    /** The function says whom an address counts against. An empty key is exempt from the limit by address. */
    PendingConnections(Function<InetAddress, String> keyOf) {
        this.keyOf = keyOf;
    }

    /** A client that is not let in sends its first packet again by itself. */
    boolean mayStart(InetAddress address, double nowMs) {
        String key = keyOf.apply(address);
        return total.get() < DatagramLimits.PENDING
                && (key.isEmpty() || byAddress.getOrDefault(key, 0) < DatagramLimits.PENDING_PER_ADDRESS)
                && handshakes.take(nowMs);
    }

    void add(InetAddress address) {
        total.incrementAndGet();
        byAddress.merge(keyOf.apply(address), 1, Integer::sum);
    }

    void remove(InetAddress address) {
        total.decrementAndGet();
        byAddress.computeIfPresent(keyOf.apply(address), (key, count) -> count == 1 ? null : count - 1);
    }

    int count() {
        return total.get();
    }
}
