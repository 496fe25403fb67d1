package dev.hindsight.engine.jetty;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.websocket.core.server.ServerUpgradeResponse;

/** The WebSockets of one server. It makes them, and keeps their heartbeats and the memory that they share. */
public final class WebSocketLinks {
    private final Set<WebSocketLink> open = ConcurrentHashMap.newKeySet();
    private final AtomicLong unsentLargeBytes = new AtomicLong();

    /** Gives what an upgrade's negotiator returns to Jetty. */
    public WebSocketLink upgrade(ServerUpgradeResponse response, WebSocketLink.Listener listener) {
        // Snapshots are packed already, and deflating them would triple the CPU time.
        response.setExtensions(List.of());
        return new WebSocketLink(this, new Outbox(unsentLargeBytes), listener);
    }

    /** Pings, and drops the clients that have stopped reading. One thread calls it, about once a second. */
    public void watch(double nowMs) {
        open.forEach(link -> link.watch(nowMs));
    }

    public int count() {
        return open.size();
    }

    void add(WebSocketLink link) {
        open.add(link);
    }

    void remove(WebSocketLink link) {
        open.remove(link);
    }
}
