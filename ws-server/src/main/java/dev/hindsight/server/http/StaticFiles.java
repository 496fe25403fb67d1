package dev.hindsight.server.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.Deflater;
import java.util.zip.GZIPOutputStream;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/** Serves the site from memory, compressed once at start. No request ever names a file on disk. */
final class StaticFiles {
    /** The WebAssembly runtime needs eval. Sockets may go to other nodes, and a replay may come from anywhere. */
    private static final String PAGE_POLICY =
            "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' data: blob:; "
                    + "connect-src 'self' ws: wss: http: https: blob:; object-src 'none'; base-uri 'none'; form-action 'self'";

    private record Encoded(ByteBuffer bytes, String tag) {
        static Encoded of(byte[] bytes) {
            return new Encoded(ByteBuffer.wrap(bytes).asReadOnlyBuffer(), '"' + Site.digest(bytes) + '"');
        }
    }

    private record File(
            String type, Encoded plain, @Nullable Encoded gzipped) {}

    private final Map<String, File> byPath = new HashMap<>();

    StaticFiles(Site site) throws IOException {
        for (Map.Entry<String, byte[]> entry : site.files().entrySet()) {
            boolean home = entry.getKey().equals("index.html");
            byte[] plain = home ? withServer(entry.getValue()) : entry.getValue();
            byte[] gzipped = gzip(plain);
            File file = new File(
                    typeOf(entry.getKey()),
                    Encoded.of(plain),
                    gzipped.length < plain.length * 0.95 ? Encoded.of(gzipped) : null);
            byPath.put("/" + entry.getKey(), file);
            if (home) {
                byPath.put("/", file);
            }
        }
    }

    /** False when there is no such file. */
    boolean serve(String path, Request request, Response response, Callback done) {
        File file = byPath.get(path);
        if (file == null) {
            return false;
        }
        Encoded gzipped =
                request.getHeaders().getQualityCSV(HttpHeader.ACCEPT_ENCODING).contains("gzip") ? file.gzipped() : null;
        Encoded body = gzipped == null ? file.plain() : gzipped;
        HttpFields.Mutable headers = response.getHeaders();
        headers.put(HttpHeader.ETAG, body.tag());
        headers.put(HttpHeader.VARY, "Accept-Encoding");
        headers.put(
                HttpHeader.CACHE_CONTROL,
                path.startsWith("/assets/") ? "public, max-age=31536000, immutable" : "no-cache");
        headers.put(HttpHeader.ACCESS_CONTROL_ALLOW_ORIGIN, "*");
        headers.put("Cross-Origin-Resource-Policy", "cross-origin");
        headers.put("Content-Security-Policy", PAGE_POLICY);
        headers.put(HttpHeader.CONTENT_LENGTH, body.bytes().remaining());
        if (request.getHeaders().getValuesList(HttpHeader.IF_NONE_MATCH).stream()
                .anyMatch(tags -> tags.contains(body.tag()))) {
            response.setStatus(304);
            done.succeeded();
            return true;
        }
        headers.put(HttpHeader.CONTENT_TYPE, file.type());
        if (gzipped != null) {
            headers.put(HttpHeader.CONTENT_ENCODING, "gzip");
        }
        response.write(true, body.bytes().slice(), done);
        return true;
    }

    /** An exported page runs its room by itself. Served from here, it plays on this server. */
    private static byte[] withServer(byte[] page) {
        return new String(page, UTF_8)
                .replace("<hindsight-game", "<hindsight-game server=\"./\"")
                .getBytes(UTF_8);
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (OutputStream out = new TightGzip(packed)) {
            out.write(plain);
        }
        return packed.toByteArray();
    }

    private static final class TightGzip extends GZIPOutputStream {
        TightGzip(OutputStream out) throws IOException {
            super(out);
            def.setLevel(Deflater.BEST_COMPRESSION);
        }
    }

    private static String typeOf(String path) {
        return switch (path.substring(path.lastIndexOf('.') + 1)) {
            case "html" -> "text/html; charset=utf-8";
            case "js" -> "text/javascript; charset=utf-8";
            case "css" -> "text/css; charset=utf-8";
            case "json" -> "application/json";
            case "wasm" -> "application/wasm";
            case "svg" -> "image/svg+xml";
            case "jpg" -> "image/jpeg";
            case "png" -> "image/png";
            case "webp" -> "image/webp";
            default -> "text/plain; charset=utf-8";
        };
    }
}
