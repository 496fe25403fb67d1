package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.connection.RoomConnection;
import dev.hindsight.engine.replay.ReplayException;
import java.util.function.Consumer;

/** Shown while a match or a replay loads. Every failure shows a message and a button to retry or leave. */
public final class LoadingScreen {
    private final GameElement element;

    /** Counted, so that the answer to an abandoned request is dropped. */
    private int attempts;

    private String failedState = "error";
    private Runnable onJoined = () -> {};

    LoadingScreen(GameElement element) {
        this.element = element;
    }

    /** The state that a failure's notice stands for. */
    public String failedState() {
        return failedState;
    }

    /** It changes when what was being loaded is abandoned. */
    int attempt() {
        return attempts;
    }

    public void abandon() {
        attempts++;
    }

    void begin(String title, String message) {
        abandon();
        element.switchTo(element.backdrop);
        element.notice.busy(title, message);
    }

    void enter(RoomConnection connection, Runnable onJoined) {
        abandon();
        this.onJoined = onJoined;
        element.switchTo(new LiveMatch(element, connection));
        element.notice.busy("Joining", "");
    }

    void finish() {
        element.panels.close();
        onJoined.run();
    }

    Transfers.Outcome unlessAbandoned(Transfers.Outcome outcome) {
        int attempt = attempts;
        return (status, body) -> {
            if (attempt == attempts) {
                outcome.accept(status, body);
            }
        };
    }

    /** Passes on the bytes of a file, or fails with its name. */
    Transfers.Outcome whenLoaded(String name, Consumer<byte[]> then) {
        return unlessAbandoned((status, bytes) -> {
            if (status == Transfers.OK) {
                then.accept(bytes);
            } else if (status == Transfers.TOO_LARGE) {
                fail("Nothing was loaded", name + " is too large.");
            } else {
                fail(
                        "Nothing was loaded",
                        name + " could not be read" + (status == 0 ? "." : " (status " + status + ")."));
            }
        });
    }

    /** For one of the game's own files. A server that has been updated has it under another name. */
    void failToFetch(String what, Runnable retry) {
        fail(
                "Nothing was loaded",
                what + " could not be fetched. Check the connection. If the server has been updated, reload the page.",
                "Try again",
                retry);
        element.notice.offerAlso("Reload", () -> Page.load(""));
    }

    public void fail(RuntimeException fault) {
        if (fault instanceof ReplayException) {
            fail("That replay does not play", String.valueOf(fault.getMessage()));
        } else {
            fail("Something broke", "The game met an error of its own: " + fault.getMessage());
        }
    }

    /** Offers no retry, only the main menu. */
    void fail(String title, String message) {
        fail(title, message, "", () -> {});
    }

    void fail(String title, String message, String retryLabel, Runnable retry) {
        abandon();
        failedState = "error";
        element.switchTo(element.backdrop);
        element.notice.failed(title, message, retryLabel, retry);
        element.host.emit("error", JsRecord.create().put("message", message));
    }

    /** Marks the last failure as the end of a match that had begun. */
    void markDisconnected() {
        failedState = "disconnected";
    }
}
