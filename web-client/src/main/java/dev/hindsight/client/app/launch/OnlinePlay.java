package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.Attributes;
import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.connection.ServerConnection;
import dev.hindsight.room.protocol.Hello;
import java.nio.charset.StandardCharsets;
import org.teavm.jso.browser.Window;

/** Finds, joins and creates rooms on a server. */
public final class OnlinePlay {
    private static final int MAX_ANSWER_BYTES = 1 << 16;

    private final GameElement element;
    private final Attributes attributes;
    private final LoadingScreen loading;
    private final Runnable onNews;

    /** Calls {@code onNews} whenever a socket has some. */
    OnlinePlay(GameElement element, LoadingScreen loading, Runnable onNews) {
        this.element = element;
        this.loading = loading;
        this.onNews = onNews;
        attributes = element.attributes;
    }

    void quickPlay(String server) {
        String query = parameter("map") + "&" + parameter("mode") + "&" + parameter("bots");
        connect(server, query, attributes.has("spectate"), () -> {});
    }

    public void join(String code, boolean spectate) {
        connect(attributes.server(), roomQuery(code), spectate, () -> {});
    }

    void rejoin(String invite, boolean spectate) {
        connect(attributes.server(), invite.substring(invite.indexOf('?') + 1), spectate, () -> {});
    }

    /** Its maker arrives in the pause menu, which has the invite. */
    public void create(JsRecord options) {
        loading.begin("Creating a room", "");
        Transfers.Outcome joinIt = (status, body) -> {
            JsRecord answer = JsRecord.parse(new String(body, StandardCharsets.UTF_8));
            String code = answer.text("code", "");
            if (code.isEmpty()) {
                loading.fail(
                        "No room was made",
                        answer.text("error", "The server did not answer."),
                        "Try again",
                        () -> create(options));
            } else {
                connect(attributes.server(), roomQuery(code), false, element::pause);
            }
        };
        Transfers.post(attributes.server() + "api/rooms", options, MAX_ANSWER_BYTES, loading.unlessAbandoned(joinIt));
    }

    private void connect(String server, String query, boolean spectate, Runnable onJoined) {
        if (server.startsWith("http")) {
            Hello hello = element.hello(spectate);
            loading.enter(
                    new ServerConnection(
                            server,
                            query,
                            hello,
                            attributes.conditions(),
                            attributes.allowsDatagrams(),
                            element.screen.level(),
                            onNews),
                    onJoined);
        } else {
            loading.fail("No such server", "The server attribute must be an http or https address.");
        }
    }

    private String parameter(String attribute) {
        return attribute + "=" + Window.encodeURIComponent(attributes.text(attribute));
    }

    private static String roomQuery(String code) {
        return "room=" + Window.encodeURIComponent(code.trim());
    }
}
