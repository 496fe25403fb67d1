package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.Attributes;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.connection.RoomConnection;
import dev.hindsight.client.connection.ServerConnection;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.room.protocol.Goodbye;

/** Decides what to offer when a connection has ended: rejoin, reload, retry, or find a new match. */
final class DisconnectHandler {
    /** Marks this tab as reloaded, so that a page which stays stale does not reload for ever. */
    private static final String RELOADED_KEY = "hindsight.reloaded";

    private final Attributes attributes;
    private final LoadingScreen loading;
    private final OnlinePlay online;
    private final Runnable playAgain;

    DisconnectHandler(Attributes attributes, LoadingScreen loading, OnlinePlay online, Runnable playAgain) {
        this.attributes = attributes;
        this.loading = loading;
        this.online = online;
        this.playAgain = playAgain;
    }

    void matchBegan() {
        Page.store(RELOADED_KEY, "", false);
    }

    void connectionEnded(LiveMatch match, Goodbye ending) {
        String invite = match.connection.invite();
        Goodbye.Reason reason = ending.reason();
        if (reason == Goodbye.Reason.IDLE || reason == Goodbye.Reason.REPLACED) {
            boolean spectated = match.hasBegun() && match.seat() == Ids.NONE;
            loading.fail("Removed from the room", ending.text(), "Rejoin", () -> online.rejoin(invite, spectated));
        } else if (reason == Goodbye.Reason.WRONG_VERSION) {
            reloadOnce(invite);
            loading.fail(
                    "The game was updated",
                    ending.text(),
                    "Reload",
                    () -> Page.load(attributes.ownsPage() ? invite : ""));
        } else if (reason == Goodbye.Reason.LOST && !match.hasBegun()) {
            loading.fail("Could not join", ending.text(), "Try again", playAgain);
        } else {
            loading.fail(
                    match.hasBegun() ? "Disconnected" : "Could not join",
                    ending.text(),
                    "Find a new match",
                    () -> findNewMatch(match.connection));
        }
        if (match.hasBegun()) {
            loading.markDisconnected();
        }
    }

    private void reloadOnce(String invite) {
        if (attributes.ownsPage()
                && Page.recall(RELOADED_KEY, false).isEmpty()
                && Page.store(RELOADED_KEY, "yes", false)) {
            Page.load(invite);
        }
    }

    private void findNewMatch(RoomConnection ended) {
        if (ended instanceof ServerConnection lost) {
            online.quickPlay(lost.serverToTryNext(attributes.server()));
        } else {
            playAgain.run();
        }
    }
}
