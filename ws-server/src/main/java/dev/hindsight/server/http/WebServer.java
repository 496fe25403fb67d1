package dev.hindsight.server.http;

import dev.hindsight.server.host.Cluster;
import dev.hindsight.server.host.Matchmaker;
import dev.hindsight.server.host.Metrics;
import dev.hindsight.server.host.Refusal;
import dev.hindsight.server.host.ReplayFolder;
import dev.hindsight.server.host.Rooms;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.http.HttpStatus;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.HttpConfiguration;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.NetworkConnectionLimit;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.eclipse.jetty.websocket.core.server.WebSocketUpgradeHandler;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sets Jetty up, and sends each request to its route. */
public final class WebServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(WebServer.class);
    private static final int MOST_THREADS = 64;

    private final Server jetty;
    private final ServerConnector players;
    private final @Nullable ServerConnector monitors;
    private final Rooms rooms;
    private final Gatekeeper gate;
    private final Lobby lobby;
    private final RoomApi api;
    private final StaticFiles files;

    public WebServer(WebSettings settings, Site site, Rooms rooms, Cluster cluster, Metrics metrics)
            throws IOException {
        this.rooms = rooms;
        QueuedThreadPool pool = new QueuedThreadPool(MOST_THREADS, 4);
        pool.setName("http");
        pool.setReservedThreads(0);
        pool.setStopTimeout(500);
        jetty = new Server(pool);
        gate = new Gatekeeper(
                settings.addresses(),
                new Origins(settings.allowedOrigins(), settings.addresses(), cluster),
                new Quotas(settings.maxPerAddress(), System::nanoTime),
                new Matchmaker(rooms, cluster),
                metrics);
        lobby = new Lobby(gate, rooms, pool);
        api = new RoomApi(gate, rooms.maps());
        files = new StaticFiles(site);

        HttpConfiguration http = new HttpConfiguration();
        http.setSendServerVersion(false);
        players = listen(new GameConnector(jetty, new HttpConnectionFactory(http), gate), settings.address());
        InetSocketAddress metricsAddress = settings.metricsAddress();
        monitors = metricsAddress == null
                ? null
                : listen(new ServerConnector(jetty, 0, 1, new HttpConnectionFactory(http)), metricsAddress);
        jetty.addBean(new NetworkConnectionLimit(Limits.CONNECTIONS, players));
        jetty.setErrorHandler((request, response, done) -> {
            Replies.text(response, response.getStatus(), HttpStatus.getMessage(response.getStatus()), done);
            return true;
        });
        jetty.setHandler(upgrades());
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
        lobby.watch();
        gate.quotas().sweep();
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

    private Handler upgrades() {
        WebSocketUpgradeHandler upgrades = new WebSocketUpgradeHandler();
        upgrades.addMapping("/ws", (request, response, done) -> {
            try {
                gate.checkOrigin(request);
            } catch (Refusal refusal) {
                gate.metrics().refused(refusal.status());
                Replies.text(response, refusal.status(), refusal.sentence(), done);
                return null;
            }
            // Snapshots are packed already, and deflating them would triple the CPU time.
            response.setExtensions(List.of());
            return lobby.socketFor(request);
        });
        upgrades.setHandler(new Routes());
        return upgrades;
    }

    private void sendReplay(String name, Response response, Callback done) {
        Optional<Path> file = rooms.findReplay(name);
        if (file.isEmpty()) {
            Replies.text(response, 404, "There is no such replay. The oldest are removed to make space.", done);
            return;
        }
        response.getHeaders().put(HttpHeader.CONTENT_TYPE, "application/octet-stream");
        response.getHeaders().put(HttpHeader.CONTENT_DISPOSITION, "attachment");
        response.getHeaders().put(HttpHeader.CACHE_CONTROL, "private");
        response.getHeaders().put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
        Content.copy(Content.Source.from(file.get()), response, done);
    }

    private final class Routes extends Handler.Abstract {
        @Override
        public boolean handle(Request request, Response response, Callback done) throws IOException {
            response.getHeaders().put("X-Content-Type-Options", "nosniff");
            // The address of a private room's page holds its code.
            response.getHeaders().put("Referrer-Policy", "no-referrer");
            String path = Request.getPathInContext(request);
            if (path.startsWith("/api/")) {
                api.handle(path, request, response, done);
            } else if (!request.getMethod().equals("GET")
                    && !request.getMethod().equals("HEAD")) {
                response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
                Replies.text(response, 405, "This route takes GET.", done);
            } else if (path.equals("/healthz")) {
                Replies.text(response, rooms.areTicking() ? 200 : 503, rooms.areTicking() ? "ok" : "stalled", done);
            } else if (path.equals("/readyz")) {
                Replies.text(response, rooms.isDraining() ? 503 : 200, rooms.isDraining() ? "draining" : "ready", done);
            } else if (path.equals("/metrics")
                    && request.getConnectionMetaData().getConnector().equals(monitors)) {
                Replies.send(response, 200, Metrics.CONTENT_TYPE, gate.metrics().scrape(), done);
            } else if (path.startsWith("/" + ReplayFolder.ROUTE)) {
                sendReplay(path.substring(1 + ReplayFolder.ROUTE.length()), response, done);
            } else if (path.equals("/ws")) {
                Replies.text(
                        response, 426, "This route takes a WebSocket. A proxy must pass the Upgrade header on.", done);
            } else if (!files.serve(path, request, response, done)) {
                Replies.text(response, 404, "There is no such page.", done);
            }
            return true;
        }
    }
}
