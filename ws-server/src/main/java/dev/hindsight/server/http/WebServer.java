package dev.hindsight.server.http;

import dev.hindsight.engine.jetty.ServerClock;
import dev.hindsight.server.host.Cluster;
import dev.hindsight.server.host.Matchmaker;
import dev.hindsight.server.host.Metrics;
import dev.hindsight.server.host.Refusal;
import dev.hindsight.server.host.Rooms;
import java.io.IOException;
import java.net.InetSocketAddress;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.core.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sets Jetty up: its ports, its WebSocket, and the router for all else. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final int MOST_THREADS = 64;

    private final Server jetty;
    private final ServerConnector players;
    private final @Nullable ServerConnector monitors;

    private final AccessControl access;
    private final JoinHandler joins;

    public WebServer(WebSettings settings, Site site, Rooms rooms, Cluster cluster, Metrics metrics) {
        QueuedThreadPool pool = new QueuedThreadPool(MOST_THREADS, 4);
        pool.setName("http");
        pool.setReservedThreads(0);
        pool.setStopTimeout(500);
        jetty = new Server(pool);
        access = new AccessControl(
                settings.addresses(),
                new Origins(settings.allowedOrigins(), settings.addresses(), cluster),
                new Quotas(settings.maxPerAddress(), ServerClock::nowMs),
                new Matchmaker(rooms, cluster),
                metrics);
        joins = new JoinHandler(access, rooms, pool);

        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        players = listen(new GameConnector(jetty, access, new HttpConnectionFactory(http)), settings.address());
        InetSocketAddress metricsAddress = settings.metricsAddress();
        monitors = metricsAddress == null
                ? null
                : listen(new ServerConnector(jetty, 0, 1, new HttpConnectionFactory(http)), metricsAddress);
        jetty.addBean(new NetworkConnectionLimit(Limits.CONNECTIONS, players));
        jetty.setErrorHandler((request, response, done) -> {
            Replies.text(response, response.getStatus(), HttpStatus.getMessage(response.getStatus()), done);
            return true;
        });
        jetty.setHandler(upgrades(new Router(access, rooms, site, monitors)));
    }

    public void start() throws IOException {
        open(players, "--port");
        if (monitors != null) {
            open(monitors, "--metrics-port");
        }
        try {
            jetty.start();
        } catch (Exception e) {
            throw new IOException("the web server failed to start: " + e.getMessage(), e);
        }
    }

    public int port() {
        return players.getLocalPort();
    }

    /** Negative when metrics are off. */
    public int metricsPort() {
        return monitors == null ? -1 : monitors.getLocalPort();
    }

    /** To be called about once a second. */
    public void watch() {
        joins.watch();
        access.quotas().sweep();
    }

    @Override
    public void close() {
        try {
            jetty.stop();
        } catch (Exception e) {
            LOG.warn("The web server did not stop cleanly", e);
        }
        players.close();
    }

    private ServerConnector listen(ServerConnector connector, InetSocketAddress address) {
        connector.setHost(
                address.getAddress().isAnyLocalAddress()
                        ? null
                        : address.getAddress().getHostAddress());
        connector.setPort(address.getPort());
        jetty.addConnector(connector);
        return connector;
    }

    private static void open(ServerConnector connector, String flag) throws IOException {
        try {
            connector.open();
        } catch (IOException e) {
            String cause = String.valueOf((e.getCause() == null ? e : e.getCause()).getMessage());
            throw new IOException(
                    cause.contains("in use")
                            ? "port " + connector.getPort()
                                    + " is already in use; stop what uses it, or choose another with " + flag
                            : "cannot listen on port " + connector.getPort() + " (" + cause + "); check " + flag
                                    + " and the address to bind",
                    e);
        }
    }

    private Handler upgrades(Router router) {
        WebSocketUpgradeHandler upgrades = new WebSocketUpgradeHandler();
        upgrades.addMapping("/ws", (request, response, done) -> {
            try {
                access.checkOrigin(request);
            } catch (Refusal refusal) {
                access.metrics().refused(refusal.status());
                Replies.text(response, refusal.status(), refusal.sentence(), done);
                return null;
            }
            return joins.upgrade(request, response);
        });
        upgrades.setHandler(router);
        return upgrades;
    }
}
