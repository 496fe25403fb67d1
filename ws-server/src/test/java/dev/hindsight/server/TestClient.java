package dev.hindsight.server;

import static org.assertj.core.api.Assertions.assertThat;

import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Hello;
import dev.hindsight.server.load.SocketLink;
import java.net.URI;
import java.net.http.HttpClient;
import java.util.concurrent.Callable;

/** The game's own client on a real WebSocket. It runs only while a test waits on it. */
final class TestClient implements AutoCloseable {
    private static final HttpClient HTTP = HttpClient.newHttpClient();

    final SocketLink link;
    final RoomClient client;

    TestClient(URI server, String query) {
        this(HTTP, server, query, "");
    }

    TestClient(HttpClient http, URI server, String query, String token) {
        link = new SocketLink(http, server, query);
        client = new RoomClient(link, Hello.player("Visitor", "flint").withToken(token));
    }

    /** Goes where a node has sent another. */
    static TestClient following(TestClient sentOn) {
        assertThat(sentOn.awaitClose()).isEqualTo(4302);
        URI invite = URI.create(sentOn.link.closeReason());
        return new TestClient(invite, "?" + invite.getQuery());
    }

    /** Waits until it has been sent ten more snapshots, and predicts. */
    TestClient playing() {
        int before = client.stats.snapshots;
        until("it plays", () -> {
            assertThat(client.goodbye()).as(link.closeReason()).isNull();
            return client.stats.snapshots > before + 10 && client.stats.tick > 0;
        });
        return this;
    }

    String room() {
        return client.welcome().roomCode;
    }

    int awaitClose() {
        Waits.until("the server closes the socket", () -> !link.isOpen());
        client.update(SocketLink.nowMs());
        return link.closeCode();
    }

    void until(String what, Callable<Boolean> condition) {
        Waits.until(what, () -> {
            client.update(SocketLink.nowMs());
            client.draw(SocketLink.nowMs());
            return condition.call();
        });
    }

    @Override
    public void close() {
        client.leave();
    }
}
