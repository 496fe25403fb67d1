package dev.hindsight.server.http;

import java.io.IOException;
import java.nio.channels.SelectionKey;
import java.nio.channels.Selector;
import java.nio.channels.SocketChannel;
import java.util.concurrent.Executor;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.jetty.io.ManagedSelector;
import org.eclipse.jetty.io.SelectorManager;
import org.eclipse.jetty.io.SocketChannelEndPoint;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.Scheduler;

/** Jetty's connector, with bare connections counted by address, and with reads made cheap. */
final class GameConnector extends ServerConnector {
    /** Left alone, the kernel would buffer minutes of snapshots for a client that has stopped reading. */
    private static final int SEND_BUFFER_BYTES = 64 << 10;

    private static final int ACCEPT_QUEUE = 1024;
    private static final int CORES_PER_SELECTOR = 4;

    /** Waking a thread costs more than reading an input, so inputs are read in batches, at most this far apart. */
    private static final long READ_EVERY_NANOS = 2_000_000;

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

    @Override
    protected SelectorManager newSelectorManager(Executor executor, Scheduler scheduler, int selectors) {
        return new ServerConnectorManager(executor, scheduler, selectors) {
            @Override
            protected ManagedSelector newSelector(int id) {
                return new BatchingSelector(this, id);
            }
        };
    }

    private static final class BatchingSelector extends ManagedSelector {
        private long selectedNanos = System.nanoTime();

        BatchingSelector(SelectorManager manager, int id) {
            super(manager, id);
        }

        @Override
        protected int nioSelect(Selector selector, boolean now) throws IOException {
            if (!now) {
                LockSupport.parkNanos(selectedNanos + READ_EVERY_NANOS - System.nanoTime());
            }
            int selected = super.nioSelect(selector, now);
            selectedNanos = System.nanoTime();
            return selected;
        }
    }

    private final class CountedEndPoint extends SiftingEndPoint {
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

        @Override
        public void fillInterested(Callback onReadable) {
            super.fillInterested(onReadable);
            if (!withinQuota) {
                close();
            }
        }
    }
}
