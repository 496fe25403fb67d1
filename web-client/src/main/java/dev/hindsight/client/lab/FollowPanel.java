package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.lab.scene.Experiment;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Lets the reader pick a key press, and shows its six steps. A click on a step goes to its moment. */
final class FollowPanel {
    private final HTMLElement panel;
    private final HTMLElement choice;
    private final List<HTMLElement> cards;
    private final Supplier<Playhead> playhead;
    private @Nullable Followed followed;

    /** {@code moved} is told when the panel has moved the playhead. */
    FollowPanel(HTMLElement frame, Listeners listeners, Supplier<Playhead> playhead, Runnable moved) {
        this.playhead = playhead;
        panel = Dom.find(frame, ".followed");
        choice = Dom.find(panel, "select");
        cards = Dom.findAll(panel, "li button");
        listeners.onClick(frame, ".follow", () -> {
            followLatest();
            moved.run();
        });
        listeners.onClick(panel, ".close", () -> {
            close();
            moved.run();
        });
        listeners.on(choice, "input", event -> {
            follow((int) Dom.number(Dom.value(choice), 0));
            seek(cards.size() - 1);
            moved.run();
        });
        for (int index = 0; index < cards.size(); index++) {
            int step = index;
            listeners.on(cards.get(index), "click", event -> {
                seek(step);
                moved.run();
            });
        }
    }

    /** The latest whose way is complete. If there is none, the scene runs on until there is. */
    private void followLatest() {
        Playhead head = playhead.get();
        head.finishTick();
        for (int tick = 0; tick < Playhead.KEPT_TICKS; tick++) {
            List<Followed> presses = presses();
            presses.removeIf(one -> one.press().acknowledgedMs > head.shown().nowMs());
            if (!presses.isEmpty()) {
                follow(presses.get(presses.size() - 1).id());
                seek(cards.size() - 1);
                return;
            }
            head.stepForward();
        }
    }

    private List<Followed> presses() {
        Experiment experiment = playhead.get().triptych.experiment;
        return Followed.between(experiment, playhead.get().oldestMs(), experiment.nowMs());
    }

    private void follow(int id) {
        followed = null;
        Dom.clearRows(choice);
        for (Followed one : presses()) {
            HTMLElement option = Dom.addRow(choice);
            Dom.setText(option, one.title());
            option.setAttribute("value", Integer.toString(one.id()));
            followed = one.id() == id ? one : followed;
        }
        Dom.setValue(choice, Integer.toString(id));
    }

    /** Follows a link's key. Its later steps are run now, so that their times show as they did when the link was made. */
    void restore(int id) {
        double shownMs = playhead.get().shown().nowMs();
        follow(id);
        seek(cards.size() - 1);
        playhead.get().seek(shownMs);
    }

    /** A step that is still to come is run up to. */
    private void seek(int step) {
        Playhead head = playhead.get();
        for (int tick = 0; followed != null && tick < Playhead.KEPT_TICKS; tick++) {
            double atMs = followed.steps(true).get(step).atMs();
            Experiment experiment = head.triptych.experiment;
            if (atMs <= experiment.nowMs()) {
                head.seek(atMs);
                return;
            } else if (followed.press().acknowledgedMs <= experiment.nowMs() && atMs == Double.POSITIVE_INFINITY) {
                return;
            }
            head.stepForward();
        }
    }

    void close() {
        followed = null;
    }

    @Nullable
    Followed followed() {
        return followed;
    }

    /** 0 for none. */
    int followedId() {
        return followed == null ? 0 : followed.id();
    }

    void show(Moment moment) {
        Dom.show(panel, followed != null);
        if (followed == null) {
            return;
        }
        List<Followed.Step> steps =
                followed.steps(playhead.get().triptych.experiment.switches.isOn(Mechanism.PREDICTION));
        for (int index = 0; index < cards.size(); index++) {
            Followed.Step step = steps.get(index);
            boolean known = step.atMs() != Double.POSITIVE_INFINITY;
            Dom.setClass(cards.get(index), "reached", step.atMs() <= moment.nowMs());
            Dom.setText(
                    cards.get(index),
                    "time",
                    known ? "+" + Numbers.round(step.atMs() - followed.press().madeMs) + " ms" : "");
            Dom.setText(cards.get(index), "span", known ? step.detail() : "This has not happened.");
        }
    }
}
