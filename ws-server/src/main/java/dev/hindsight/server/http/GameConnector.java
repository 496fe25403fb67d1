package dev.hindsight.server.http;

import java.nio.channels.SelectionKey;
import java.nio.channels.SocketChannel;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Invocable;
import org.eclipse.jetty.websocket.core.WebSocketConnection;

/** Jetty's connector, with bare connections counted by address, and WebSocket reads kept on the selector thread. */
final class GameConnector extends ServerConnector {
    /** Left alone, the kernel would buffer minutes of snapshots for a client that has stopped reading. */
    private static final int SEND_BUFFER_BYTES = 64 << 10;

    private static final int ACCEPT_QUEUE = 1024;
    private static final int CORES_PER_SELECTOR = 4;

    private final Gatekeeper gate;

    GameConnector(Server server, HttpConnectionFactory http, Gatekeeper gate) {
        super(server, 1, Math.max(1, Runtime.getRuntime().availableProcessors() / CORES_PER_SELECTOR), http);
        this.gate = gate;
        setAcceptedSendBufferSize(SEND_BUFFER_BYTES);
        setAcceptQueueSize(ACCEPT_QUEUE);
        setIdleTimeout(Limits.IDLE_HTTP.toMillis());
    }

    @Override
    protected SocketChannelEndPoint newEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
        SocketChannelEndPoint endPoint = new CountedEndPoint(channel, selector, key);
        endPoint.setIdleTimeout(getIdleTimeout());
        return endPoint;
    }

    private final class CountedEndPoint extends SocketChannelEndPoint {
        private final String address;
        private final boolean withinQuota;

        CountedEndPoint(SocketChannel channel, ManagedSelector selector, SelectionKey key) {
            super(channel, selector, key, GameConnector.this.getScheduler());
            address = gate.addresses().ofConnection(channel.socket().getInetAddress());
            withinQuota = gate.quotas().openConnection(address);
        }

        @Override
        public void onClose(Throwable cause) {
            gate.quotas().closeConnection(address);
            super.onClose(cause);
        }

        /** Reading a frame only queues it. Handing each read to a pool thread would double the server's CPU time. */
        @Override
        public void fillInterested(Callback onReadable) {
            boolean inline = getConnection() instanceof WebSocketConnection;
            super.fillInterested(
                    inline
                            ? Callback.from(
                                    Invocable.InvocationType.NON_BLOCKING, onReadable::succeeded, onReadable::failed)
                            : onReadable);
            if (!withinQuota) {
                close();
            }
        }
    }
}
