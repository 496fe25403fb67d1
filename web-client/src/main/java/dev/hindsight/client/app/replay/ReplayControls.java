package dev.hindsight.client.app.replay;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.hud.Marks;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.replay.Playback;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.replay.Kill;
import java.util.function.DoubleConsumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The controls under a replay: the timeline with its kills, the speed, and whose eyes to look through. */
final class ReplayControls {
    /** Carries out what the controls ask for. */
    interface Listener {
        void toggle();

        void jumpTo(double tick);

        void showKill(Kill kill);

        /** A seat, or NONE for the free camera. */
        void follow(int seat);

        /** The direction is 1 or -1. */
        void inspect(int direction, boolean hitsOnly);

        void closeInspector();

        void toggleScores();
    }

    private final HTMLElement frame;
    private final HTMLElement root;
    private final HTMLElement seek;
    private final Listeners listeners;
    private final Playback playback;
    private final Recording recording;
    private boolean byPointer;

    ReplayControls(HTMLElement frame, Listeners listeners, Playback playback, Listener viewer) {
        this.frame = frame;
        root = Dom.find(frame, ".viewer");
        this.listeners = listeners;
        this.playback = playback;
        recording = playback.recording;
        seek = Dom.find(root, ".seek");
        seek.setAttribute("max", String.valueOf(recording.ticks() - 1));
        new KillMarks(Dom.find(root, ".kill-marks"), listeners, recording, viewer::showKill);
        giveKeysBackAfterAClick();
        Dom.setValue(Dom.find(root, ".speed"), "1");
        listeners.onClick(root, ".toggle", viewer::toggle);
        listeners.onClick(root, ".scores", viewer::toggleScores);
        listeners.onClick(root, ".close-inspector", () -> {
            Dom.focus(Dom.find(root, ".later-shot"));
            viewer.closeInspector();
        });
        listeners.onClick(root, ".earlier-shot", () -> viewer.inspect(-1, wantsHitsOnly()));
        listeners.onClick(root, ".later-shot", () -> viewer.inspect(1, wantsHitsOnly()));
        onNumber(".seek", ticks -> viewer.jumpTo(recording.firstTick() + ticks));
        onNumber(".speed", playback::setSpeed);
        onNumber(".eyes", seat -> viewer.follow((int) seat));
    }

    /** Call it last in a frame, since it reads the layout. */
    void show(boolean stopped, boolean showsScores) {
        double played = playback.playhead() - recording.firstTick();
        Dom.show(root, true);
        Dom.setValue(seek, String.valueOf((int) played));
        Dom.setText(root, ".toggle", stopped ? "Play" : "Pause");
        Dom.setText(
                root,
                ".time",
                Marks.clock(Marks.secondsOf(played)) + " / " + Marks.clock(Marks.secondsOf(recording.ticks() - 1))
                        + (recording.isComplete() ? "" : " (cut short)"));
        Dom.setAttribute(Dom.find(root, ".scores"), "aria-pressed", String.valueOf(showsScores));
        // The buttons wrap in a narrow element, and the HUD stands on top of them.
        Dom.setVariable(frame, "--deck", Dom.find(root, ".deck").getOffsetHeight());
    }

    void hide() {
        Dom.show(root, false);
    }

    /** A seat may change hands, so the names are those at the playhead. */
    void listEyes(int followed) {
        HTMLElement eyes = Dom.find(root, ".eyes");
        Dom.clearRows(eyes);
        for (int seat = Ids.NONE; seat < Ids.SEATS; seat++) {
            String name = seat == Ids.NONE ? "Free camera" : nameOf(seat);
            if (!name.isEmpty()) {
                HTMLElement option = Dom.addRow(eyes);
                Dom.setText(option, name);
                option.setAttribute("value", String.valueOf(seat));
            }
        }
        Dom.setValue(eyes, String.valueOf(followed));
    }

    private String nameOf(int seat) {
        return playback.nameOf(seat).isEmpty() ? recording.nameAt(seat, recording.lastTick()) : playback.nameOf(seat);
    }

    /** A button that the mouse has pressed would keep the focus, and with it Space. */
    private void giveKeysBackAfterAClick() {
        listeners.on(root, "pointerdown", event -> byPointer = true);
        listeners.on(root, "keydown", event -> byPointer = false);
        listeners.on(root, "click", event -> {
            if (byPointer && Dom.closest(event, "button, label") != null) {
                Dom.focus(frame);
            }
        });
    }

    private boolean wantsHitsOnly() {
        return Dom.value(Dom.find(root, ".hits-only")).equals("true");
    }

    private void onNumber(String selector, DoubleConsumer action) {
        HTMLElement control = Dom.find(root, selector);
        listeners.on(control, "input", event -> action.accept(Dom.number(Dom.value(control), 0)));
    }
}
