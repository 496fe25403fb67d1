package dev.hindsight.client.app;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.line.Line;
import dev.hindsight.engine.replay.ReplayException;
import java.util.function.Consumer;

/** The wait between two activities. Whatever goes wrong in it ends in a sentence and a way on. */
final class Journey {
    private final Shell shell;

    /** Counted, so that the answer to an abandoned request is dropped. */
    private int departures;

    private String failedState = "error";
    private Runnable onArrival = () -> {};

    Journey(Shell shell) {
        this.shell = shell;
    }

    /** The state that a failure's notice stands for. */
    String failedState() {
        return failedState;
    }

    void abandon() {
        departures++;
    }

    void depart(String title, String message) {
        abandon();
        shell.switchTo(shell.backdrop);
        shell.notice.busy(title, message);
    }

    void enter(Line line, Runnable onArrival) {
        abandon();
        this.onArrival = onArrival;
        shell.switchTo(new LiveMatch(shell, line));
        shell.notice.busy("Joining", "");
    }

    void arrive() {
        shell.panels.close();
        onArrival.run();
    }

    Transfers.Outcome unlessAbandoned(Transfers.Outcome outcome) {
        int departure = departures;
        return (status, body) -> {
            if (departure == departures) {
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

    void fail(RuntimeException fault) {
        if (fault instanceof ReplayException) {
            fail("That replay does not play", String.valueOf(fault.getMessage()));
        } else {
            fail("Something broke", "The game met an error of its own: " + fault.getMessage());
        }
    }

    /** Leaves the main menu as the only way on. */
    void fail(String title, String message) {
        fail(title, message, "", () -> {});
    }

    void fail(String title, String message, String retryLabel, Runnable retry) {
        abandon();
        failedState = "error";
        shell.switchTo(shell.backdrop);
        shell.notice.failed(title, message, retryLabel, retry);
        shell.host.emit("error", JsRecord.create().put("message", message));
    }

    /** Marks the last failure as the end of a match that had begun. */
    void markDisconnected() {
        failedState = "disconnected";
    }
}
