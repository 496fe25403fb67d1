package dev.hindsight.engine.jetty;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.net.link.Link;
import java.io.IOException;
import java.util.Queue;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.server.handler.ResourceHandler;
import org.eclipse.jetty.util.component.LifeCycle;
import org.eclipse.jetty.util.resource.Resource;
import org.eclipse.jetty.util.resource.ResourceFactory;
import org.eclipse.jetty.websocket.core.server.WebSocketUpgradeHandler;

/**
 * All the hosting that a game with one room needs: its static files, a WebSocket at {@code /ws} for its own pages, and a
 * thread that ticks. It holds at most 256 connections, and further ones wait.
 */
public final class SimpleWebServer implements AutoCloseable {
    private static final int MOST_CONNECTIONS = 256;
    private static final int TICKS_PER_WATCH = Ticks.seconds(1);

    /** A game that is further behind than this gives the time up, and its clients resynchronise. */
    private static final int LONGEST_CATCH_UP_MS = 16 * Ticks.MS;

    private final Server jetty = new Server();
    private final ServerConnector connector = new ServerConnector(jetty);
    private final WebSocketLinks links = new WebSocketLinks();
    private final Queue<Link> arrivals = new ArrayBlockingQueue<>(MOST_CONNECTIONS);
    private volatile boolean running = true;

    private SimpleWebServer() {}

    /**
     * Returns once the server listens. Both callbacks run on one thread, so the game needs no locks. If either throws,
     * the server stops.
     *
     * @param port 0 picks a free one
     * @param staticFolder a folder on the class path, such as "web", with an index.html
     * @param accept is given each new link, before a tick
     * @param tick is called every 16 ms, with the time at which it was due on the clock that stamps packets
     */
    public static SimpleWebServer start(
            String host, int port, String staticFolder, Consumer<Link> accept, DoubleConsumer tick) throws IOException {
        SimpleWebServer server = new SimpleWebServer();
        server.listen(host, port, staticFolder);
        new Thread(() -> server.run(accept, tick), "tick").start();
        return server;
    }

    public int port() {
        return connector.getLocalPort();
    }

    @Override
    public void close() {
        running = false;
        LifeCycle.stop(jetty);
    }

    private void listen(String host, int port, String staticFolder) throws IOException {
        connector.setHost(host);
        connector.setPort(port);
        connector.setAcceptedSendBufferSize(SocketLimits.KERNEL_SEND_BYTES);
        jetty.addConnector(connector);
        jetty.addBean(new NetworkConnectionLimit(MOST_CONNECTIONS, connector));
        jetty.setHandler(upgradesBefore(filesIn(staticFolder)));
        try {
            jetty.start();
        } catch (Exception e) {
            close();
            throw new IOException("cannot serve on " + host + ":" + port + "; is the port in use?", e);
        }
    }

    private Handler filesIn(String folder) throws IOException {
        Resource base = ResourceFactory.of(jetty).newClassLoaderResource(folder);
        if (base == null) {
            throw new IOException("the class path has no folder " + folder);
        }
        ResourceHandler files = new ResourceHandler();
        files.setBaseResource(base);
        files.setDirAllowed(false);
        files.setCacheControl("no-cache");
        return files;
    }

    private Handler upgradesBefore(Handler files) {
        WebSocketUpgradeHandler upgrades = new WebSocketUpgradeHandler();
        upgrades.addMapping("/ws", (request, response, done) -> {
            // Only a browser sends an origin, and only a browser can be led to act for another site.
            String origin = request.getHeaders().get(HttpHeader.ORIGIN);
            if (origin != null && !Origin.of(origin).isOn(request.getHeaders().get(HttpHeader.HOST))) {
                Response.writeError(request, response, done, HttpStatus.FORBIDDEN_403);
                return null;
            }
            return links.upgrade(response, this::enqueue);
        });
        upgrades.setHandler(files);
        return upgrades;
    }

    private void enqueue(WebSocketLink link) {
        if (!arrivals.offer(link)) {
            link.refuse(HttpStatus.SERVICE_UNAVAILABLE_503, "Too many are joining at once.");
        }
    }

    private void run(Consumer<Link> accept, DoubleConsumer tick) {
        try {
            double dueMs = ServerClock.nowMs();
            for (int count = 0; running; count++) {
                for (Link link = arrivals.poll(); link != null; link = arrivals.poll()) {
                    accept.accept(link);
                }
                tick.accept(dueMs);
                if (count % TICKS_PER_WATCH == 0) {
                    links.watch(ServerClock.nowMs());
                }
                dueMs = awaitNextTick(dueMs);
            }
        } finally {
            close();
        }
    }

    private static double awaitNextTick(double lastDueMs) {
        double dueMs =
                ServerClock.nowMs() - lastDueMs > LONGEST_CATCH_UP_MS ? ServerClock.nowMs() : lastDueMs + Ticks.MS;
        while (ServerClock.nowMs() < dueMs) {
            LockSupport.parkNanos((long) ((dueMs - ServerClock.nowMs()) * 1e6));
        }
        return dueMs;
    }
}
