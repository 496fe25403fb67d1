package dev.hindsight.client.connection;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Transfers;

/** What a server says of itself at {@code api/server}. Until it has answered, the page's own address stands in. */
final class ServerFacts {
    private static final int MAX_BYTES = 4096;

    final String server;
    /** Where friends should go, which is not localhost. */
    String share;
    /** Another node of the same service, for when this one dies; or empty. */
    String otherNode = "";

    ServerFacts(String server) {
        this.server = server;
        share = server;
        Transfers.get(server + "api/server", MAX_BYTES, (status, body) -> {
            JsRecord facts = JsRecord.parse(body);
            share = webAddress(facts.text("share", ""), server);
            otherNode = webAddress(facts.text("otherNode", ""), "");
        });
    }

    private static String webAddress(String text, String fallback) {
        return text.startsWith("http://") || text.startsWith("https://") ? text : fallback;
    }
}
