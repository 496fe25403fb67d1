package dev.hindsight.browser;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;

/** A careless static host on loopback. It serves a folder, and gives WebAssembly the wrong type. */
final class StaticHost implements AutoCloseable {
    private static final Map<String, String> TYPES =
            Map.of("html", "text/html", "js", "text/javascript", "css", "text/css", "svg", "image/svg+xml");

    final String url;
    final List<String> requested = new CopyOnWriteArrayList<>();
    private final HttpServer server;
    private final Path root;

    StaticHost(Path root) throws IOException {
        this.root = root;
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", this::serve);
        server.start();
        url = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
    }

    /** Writes a page, and gives its URL. One whose name starts with "strict" is served under a strict policy. */
    String page(String name, String body) throws IOException {
        Files.writeString(root.resolve(name + ".html"), "<!doctype html><meta charset=utf-8>" + body);
        return url + name + ".html";
    }

    private void serve(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            requested.add(path);
            Path file = root.resolve(path.substring(1)).normalize();
            if (!file.startsWith(root) || !Files.isRegularFile(file)) {
                exchange.sendResponseHeaders(404, -1);
                return;
            }
            var headers = exchange.getResponseHeaders();
            headers.set("Content-Type", TYPES.getOrDefault(path.substring(path.lastIndexOf('.') + 1), "text/plain"));
            headers.set("Access-Control-Allow-Origin", "*");
            if (path.startsWith("/strict")) {
                headers.set("Content-Security-Policy", "default-src 'self'");
            }
            exchange.sendResponseHeaders(200, Files.size(file));
            Files.copy(file, exchange.getResponseBody());
        }
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
