package dev.hindsight.server.http;

import dev.hindsight.server.host.Metrics;
import dev.hindsight.server.host.ReplayFolder;
import dev.hindsight.server.host.Rooms;
import java.nio.file.Path;
import java.util.Optional;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Sends each plain HTTP request to its route, and what is left to the static files. */
final class Router extends Handler.Wrapper {
    private final AccessControl access;
    private final Rooms rooms;
    private final RoomApi api;
    private final @Nullable ServerConnector monitors;

    /** Metrics are served on the monitors' connector alone. */
    Router(AccessControl access, Rooms rooms, Site site, @Nullable ServerConnector monitors) {
        super(new StaticFiles(site));
        this.access = access;
        this.rooms = rooms;
        this.monitors = monitors;
        api = new RoomApi(access, rooms.maps());
    }

    @Override
    public boolean handle(Request request, Response response, Callback done) throws Exception {
        response.getHeaders().put("X-Content-Type-Options", "nosniff");
        // The address of a private room's page holds its code.
        response.getHeaders().put("Referrer-Policy", "no-referrer");
        String path = Request.getPathInContext(request);
        if (path.startsWith("/api/")) {
            api.handle(path, request, response, done);
        } else if (!request.getMethod().equals("GET") && !request.getMethod().equals("HEAD")) {
            response.getHeaders().put(HttpHeader.ALLOW, "GET, HEAD");
            Replies.text(response, 405, "This route takes GET.", done);
        } else if (path.equals("/healthz")) {
            Replies.text(response, rooms.areTicking() ? 200 : 503, rooms.areTicking() ? "ok" : "stalled", done);
        } else if (path.equals("/readyz")) {
            Replies.text(response, rooms.isDraining() ? 503 : 200, rooms.isDraining() ? "draining" : "ready", done);
        } else if (path.equals("/metrics")
                && request.getConnectionMetaData().getConnector().equals(monitors)) {
            Replies.send(response, 200, Metrics.CONTENT_TYPE, access.metrics().scrape(), done);
        } else if (path.startsWith("/" + ReplayFolder.ROUTE)) {
            sendReplay(path.substring(1 + ReplayFolder.ROUTE.length()), response, done);
        } else if (path.equals("/ws")) {
            Replies.text(response, 426, "This route takes a WebSocket. A proxy must pass the Upgrade header on.", done);
        } else if (!super.handle(request, response, done)) {
            Replies.text(response, 404, "There is no such page.", done);
        }
        return true;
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
}
