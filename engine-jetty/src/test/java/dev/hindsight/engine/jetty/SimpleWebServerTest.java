package dev.hindsight.engine.jetty;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.net.http.WebSocket;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** A game that echoes, on loopback. */
@Timeout(60)
class SimpleWebServerTest {
    private final HttpClient http = HttpClient.newHttpClient();
    private final List<Link> players = new ArrayList<>();
    private final Set<Thread> threads = ConcurrentHashMap.newKeySet();
    private final CompletableFuture<Byte> echo = new CompletableFuture<>();
    private volatile double arrivedMs;
    private volatile double dueMs;
    private SimpleWebServer server;

    @BeforeEach
    void start() throws IOException {
        server = SimpleWebServer.start("127.0.0.1", 0, "pages", this::accept, this::tick);
    }

    @AfterEach
    void stop() {
        server.close();
    }

    @Test
    void servesItsFolderAndNothingElse() throws Exception {
        assertThat(get("").body()).contains("A tiny game");
        assertThat(get("folder/").body()).doesNotContain("file.txt");
        assertThat(get("META-INF/MANIFEST.MF").statusCode()).isEqualTo(404);
    }

    @Test
    void aGameGetsLinksAndTicksOnOneThreadAndOneClock() throws Exception {
        double beforeMs = ServerClock.nowMs();
        connect("http://127.0.0.1:" + server.port())
                .get()
                .sendBinary(ByteBuffer.wrap(new byte[] {42}), true)
                .get();

        assertThat(echo.get()).isEqualTo((byte) 42);
        assertThat(threads).hasSize(1);
        assertThat(arrivedMs).isBetween(beforeMs, ServerClock.nowMs());
        assertThat(dueMs).isBetween(0.0, ServerClock.nowMs());
    }

    @Test
    void aPageOnAnotherOriginIsRefused() {
        assertThatThrownBy(() -> connect("https://stranger.example").get()).hasStackTraceContaining("403");
    }

    @Test
    void aMissingFolderOrATakenPortIsNamed() {
        assertThatThrownBy(() -> SimpleWebServer.start("127.0.0.1", 0, "none", link -> {}, ms -> {}))
                .hasMessageContaining("no folder none");
        assertThatThrownBy(() -> SimpleWebServer.start("127.0.0.1", server.port(), "pages", link -> {}, ms -> {}))
                .hasMessageContaining("in use");
    }

    private void accept(Link link) {
        threads.add(Thread.currentThread());
        players.add(link);
    }

    private void tick(double tickDueMs) {
        threads.add(Thread.currentThread());
        dueMs = tickDueMs;
        for (Link link : players) {
            Packet packet = link.poll();
            if (packet != null) {
                arrivedMs = packet.arrivedMs;
                link.send(packet.bytes, packet.bytes.length, true);
            }
        }
    }

    private HttpResponse<String> get(String path) throws Exception {
        URI url = URI.create("http://127.0.0.1:" + server.port() + "/" + path);
        return http.send(HttpRequest.newBuilder(url).build(), HttpResponse.BodyHandlers.ofString());
    }

    private CompletableFuture<WebSocket> connect(String origin) {
        return http.newWebSocketBuilder()
                .header("Origin", origin)
                .buildAsync(URI.create("ws://127.0.0.1:" + server.port() + "/ws"), new WebSocket.Listener() {
                    @Override
                    public CompletionStage<?> onBinary(WebSocket socket, ByteBuffer message, boolean last) {
                        echo.complete(message.get());
                        return null;
                    }
                });
    }
}
