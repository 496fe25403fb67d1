package dev.hindsight.client.app;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.line.ServerLine;
import dev.hindsight.room.protocol.Hello;
import java.nio.charset.StandardCharsets;
import org.teavm.jso.browser.Window;

/** Finds, joins and creates rooms on a server. */
final class OnlinePlay {
    private static final int MAX_ANSWER_BYTES = 1 << 16;

    private final Shell shell;
    private final Attributes attributes;
    private final Journey journey;
    private final Runnable onNews;

    /** Calls {@code onNews} whenever a socket has some. */
    OnlinePlay(Shell shell, Journey journey, Runnable onNews) {
        this.shell = shell;
        this.journey = journey;
        this.onNews = onNews;
        attributes = shell.attributes;
    }

    void quickPlay(String server) {
        String query = parameter("map") + "&" + parameter("mode") + "&" + parameter("bots");
        connect(server, query, attributes.has("spectate"), () -> {});
    }

    void join(String code, boolean spectate) {
        connect(attributes.server(), roomQuery(code), spectate, () -> {});
    }

    void rejoin(String invite, boolean spectate) {
        connect(attributes.server(), invite.substring(invite.indexOf('?') + 1), spectate, () -> {});
    }

    /** Its maker arrives in the pause menu, which has the invite. */
    void create(JsRecord options) {
        journey.depart("Creating a room", "");
        Transfers.Outcome joinIt = (status, body) -> {
            JsRecord answer = JsRecord.parse(new String(body, StandardCharsets.UTF_8));
            String code = answer.text("code", "");
            if (code.isEmpty()) {
                journey.fail(
                        "No room was made",
                        answer.text("error", "The server did not answer."),
                        "Try again",
                        () -> create(options));
            } else {
                connect(attributes.server(), roomQuery(code), false, shell::pause);
            }
        };
        Transfers.post(attributes.server() + "api/rooms", options, MAX_ANSWER_BYTES, journey.unlessAbandoned(joinIt));
    }

    private void connect(String server, String query, boolean spectate, Runnable onArrival) {
        if (server.startsWith("http")) {
            Hello hello = shell.hello(spectate);
            journey.enter(
                    new ServerLine(server, query, hello, attributes.conditions(), shell.screen.level(), onNews),
                    onArrival);
        } else {
            journey.fail("No such server", "The server attribute must be an http or https address.");
        }
    }

    private String parameter(String attribute) {
        return attribute + "=" + Window.encodeURIComponent(attributes.text(attribute));
    }

    private static String roomQuery(String code) {
        return "room=" + Window.encodeURIComponent(code.trim());
    }
}
