package dev.hindsight.client.app.play;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.room.protocol.Ballot;
import java.util.List;
import java.util.function.IntConsumer;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * The vote on the next map, on the end screen. The pointer is locked there, so besides a click or a tap on an option, the
 * number keys choose one, and the fire button of a mouse or a gamepad steps through them.
 */
final class MapVoteView {
    /** Whoever is still firing when the match ends does not mean to vote. */
    private static final double IGNORES_FIRE_MS = 1500;

    private final GameElement element;
    private final IntConsumer vote;
    private final HTMLElement root;
    private final HTMLElement list;
    private final Listeners listeners = new Listeners();
    private Ballot shown = Ballot.CLOSED;
    private double shownSinceMs;
    private boolean mayVote;

    /** Ahead of the ballot, so that a quick second press steps on from the first. */
    private int chosen = Ballot.NO_CHOICE;

    MapVoteView(GameElement element, IntConsumer vote) {
        this.element = element;
        this.vote = vote;
        root = Dom.find(element.host.getFrame(), ".map-vote");
        list = Dom.find(root, ".options");
        listeners.on(list, "click", this::clicked);
        // A button with the focus would keep the game's keys from working.
        listeners.on(list, "mousedown", Event::preventDefault);
        listeners.on(element.host.getFrame(), "keydown", this::keyPressed);
    }

    void update(Ballot ballot, boolean seated) {
        mayVote = seated && ballot.isOpen();
        if (!shown.isOpen()) {
            shownSinceMs = Page.nowMs();
            chosen = ballot.own();
        }
        if (!ballot.equals(shown)) {
            list(ballot);
        }
        Dom.show(root, ballot.isOpen());
        if (ballot.isOpen()) {
            Dom.setText(root, ".how", how());
        }
    }

    private String how() {
        if (!mayVote) {
            return "The players are voting";
        } else if (element.touch.isInUse()) {
            return "Tap to vote";
        }
        return element.gamepads.isInUse()
                ? "Press fire to vote, and again to change"
                : "Press a number to vote, or fire to step through";
    }

    /** Rows are changed in place, so that somebody else's vote does not swallow a click. */
    private void list(Ballot ballot) {
        if (ballot.options().size() != shown.options().size()) {
            Dom.clearRows(list);
            ballot.options().forEach(option -> Dom.addRow(list));
        }
        shown = ballot;
        List<HTMLElement> rows = Dom.findAll(list, "button");
        for (int index = 0; index < rows.size(); index++) {
            HTMLElement row = rows.get(index);
            Ballot.Option option = ballot.options().get(index);
            Mode mode = Modes.STANDARD.byId(option.mode());
            Dom.setAttribute(row, "value", String.valueOf(index));
            Dom.setAttribute(row, "aria-pressed", String.valueOf(index == ballot.own()));
            Dom.setClass(row, "leading", index == ballot.leader());
            Dom.setText(row, "kbd", String.valueOf(index + 1));
            Dom.setText(row, "b", option.map());
            Dom.setText(row, ".mode", mode == null ? option.mode() : mode.title());
            Dom.setText(row, ".votes", option.votes() + (option.votes() == 1 ? " vote" : " votes"));
        }
    }

    void firePressed() {
        if (shown.isOpen() && Page.nowMs() - shownSinceMs >= IGNORES_FIRE_MS) {
            choose((chosen + 1) % shown.options().size());
        }
    }

    private void clicked(Event click) {
        HTMLElement button = Dom.closest(click, "button");
        if (button != null) {
            choose((int) Dom.number(button.getAttribute("value"), 0));
        }
    }

    private void keyPressed(KeyboardEvent key) {
        boolean elsewhere = key.isCtrlKey() || key.isMetaKey() || Dom.closest(key, "input, select") != null;
        for (int index = 0; index < shown.options().size() && element.intent.isEnabled() && !elsewhere; index++) {
            if (index != chosen
                    && (key.getCode().equals("Digit" + (index + 1))
                            || key.getCode().equals("Numpad" + (index + 1)))) {
                choose(index);
            }
        }
    }

    private void choose(int index) {
        if (mayVote) {
            chosen = index;
            vote.accept(index);
        }
    }

    void close() {
        update(Ballot.CLOSED, false);
        listeners.dispose();
    }
}
