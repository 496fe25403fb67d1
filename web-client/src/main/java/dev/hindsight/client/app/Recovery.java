package dev.hindsight.client.app;

import dev.hindsight.client.browser.Page;
import dev.hindsight.client.line.Line;
import dev.hindsight.client.line.ServerLine;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.room.protocol.Goodbye;

/** Chooses the way on when a line has ended: rejoin, reload, try again, or find a new match. */
final class Recovery {
    /** Marks this tab as reloaded, so that a page which stays stale does not reload for ever. */
    private static final String RELOADED_KEY = "hindsight.reloaded";

    private final Attributes attributes;
    private final Journey journey;
    private final OnlinePlay online;
    private final Runnable playAgain;

    Recovery(Attributes attributes, Journey journey, OnlinePlay online, Runnable playAgain) {
        this.attributes = attributes;
        this.journey = journey;
        this.online = online;
        this.playAgain = playAgain;
    }

    void matchBegan() {
        Page.store(RELOADED_KEY, "", false);
    }

    void lineEnded(LiveMatch match, Goodbye ending) {
        String invite = match.line.invite();
        Goodbye.Reason reason = ending.reason();
        if (reason == Goodbye.Reason.IDLE || reason == Goodbye.Reason.REPLACED) {
            boolean spectated = match.hasBegun() && match.seat() == Ids.NONE;
            journey.fail("Removed from the room", ending.text(), "Rejoin", () -> online.rejoin(invite, spectated));
        } else if (reason == Goodbye.Reason.WRONG_VERSION) {
            reloadOnce(invite);
            journey.fail(
                    "The game was updated",
                    ending.text(),
                    "Reload",
                    () -> Page.load(attributes.ownsPage() ? invite : ""));
        } else if (reason == Goodbye.Reason.LOST && !match.hasBegun()) {
            journey.fail("Could not join", ending.text(), "Try again", playAgain);
        } else {
            journey.fail(
                    match.hasBegun() ? "Disconnected" : "Could not join",
                    ending.text(),
                    "Find a new match",
                    () -> findNewMatch(match.line));
        }
        if (match.hasBegun()) {
            journey.markDisconnected();
        }
    }

    private void reloadOnce(String invite) {
        if (attributes.ownsPage()
                && Page.recall(RELOADED_KEY, false).isEmpty()
                && Page.store(RELOADED_KEY, "yes", false)) {
            Page.load(invite);
        }
    }

    private void findNewMatch(Line ended) {
        if (ended instanceof ServerLine lost) {
            online.quickPlay(lost.serverToTryNext(attributes.server()));
        } else {
            playAgain.run();
        }
    }
}
