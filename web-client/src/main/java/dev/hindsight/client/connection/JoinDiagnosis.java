package dev.hindsight.client.connection;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.room.protocol.Goodbye;
import org.jspecify.annotations.Nullable;

/** Finds out why a WebSocket did not open, which a browser does not tell its page. */
final class JoinDiagnosis {
    private static final int MAX_BYTES = 4096;
    private static final double PATIENCE_MS = 3000;
    private static final int WRONG_METHOD = 405;

    private final double deadlineMs = Page.nowMs() + PATIENCE_MS;
    private String sentence;
    private boolean answered;

    JoinDiagnosis(String server) {
        sentence = "The server at " + server + " did not answer, or does not allow this page.";
        // A POST names the page's origin, as the WebSocket did. This route takes none, so it changes nothing.
        Transfers.post(server + "api/server", JsRecord.create(), MAX_BYTES, (status, body) -> {
            answered = true;
            if (status == WRONG_METHOD) {
                sentence = "The server at " + server
                        + " answers, but no WebSocket reaches it. A proxy on the way must pass on the Upgrade and Host headers.";
            } else {
                sentence = JsRecord.parse(body).text("error", sentence);
            }
        });
    }

    /** Null while the server may still answer. */
    @Nullable
    Goodbye verdict() {
        return answered || Page.nowMs() > deadlineMs ? new Goodbye(Goodbye.Reason.LOST, sentence) : null;
    }
}
