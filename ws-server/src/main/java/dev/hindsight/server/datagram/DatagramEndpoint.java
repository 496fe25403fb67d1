package dev.hindsight.server.datagram;

import dev.hindsight.engine.jetty.ServerClock;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.TokenBucket;
import dev.hindsight.room.transport.DatagramOffer;
import org.jspecify.annotations.Nullable;

/** One player's claim on the UDP port: the token on offer to them, and the session that they opened with the last. */
public final class DatagramEndpoint {
    private final DatagramServer server;
    private final @Nullable String origin;
    private final TokenBucket offers = new TokenBucket(DatagramLimits.OFFER_BURST, DatagramLimits.MS_PER_OFFER);
    private String token = "";
    private @Nullable Link session;
    private volatile boolean sessionIsNew;
    private boolean closed;

    DatagramEndpoint(DatagramServer server, @Nullable String origin) {
        this.server = server;
        this.origin = origin;
    }

    /** Revokes the last offer. Null when the player asks too often, or the server has all the sessions that it takes. */
    public synchronized @Nullable DatagramOffer offer() {
        if (closed || !offers.take(ServerClock.nowMs())) {
            return null;
        }
        if (!server.isServing()) {
            return DatagramOffer.NONE;
        }
        withdraw();
        if (server.isFull()) {
            return null;
        }
        token = server.tokens.issue(this, origin, ServerClock.nowMs());
        return server.offerWith(token);
    }

    /** A session that has opened since the last call, or null. */
    public @Nullable Link takeNewSession() {
        if (!sessionIsNew) {
            return null;
        }
        synchronized (this) {
            sessionIsNew = false;
            return session;
        }
    }

    /** Call it when the WebSocket closes. */
    public synchronized void close() {
        closed = true;
        withdraw();
    }

    synchronized void opened(Link opened) {
        if (closed) {
            opened.close("");
        } else {
            closeSession();
            session = opened;
            sessionIsNew = true;
        }
    }

    private void withdraw() {
        server.tokens.revoke(token);
        closeSession();
    }

    private void closeSession() {
        if (session != null) {
            session.close("");
            session = null;
        }
    }
}
