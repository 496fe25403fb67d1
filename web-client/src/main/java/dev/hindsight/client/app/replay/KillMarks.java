package dev.hindsight.client.app.replay;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.hud.Marks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.replay.Kill;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** A button on the timeline for each kill. Together they are one stop of Tab, and the arrow keys move among them. */
final class KillMarks {
    private final List<HTMLElement> marks = new ArrayList<>();
    private int current;

    KillMarks(HTMLElement list, Listeners listeners, Recording recording, Consumer<Kill> onChoice) {
        Dom.clearRows(list);
        for (Kill kill : Kill.in(recording)) {
            HTMLElement mark = Dom.addRow(list);
            int ticks = kill.tick() - recording.firstTick();
            Dom.setVariable(mark, "--share", (double) ticks / recording.ticks());
            mark.setTitle(Marks.clock(Marks.secondsOf(ticks)) + " " + recording.nameAt(kill.killer(), kill.tick())
                    + " › " + recording.nameAt(kill.victim(), kill.tick()));
            mark.setTabIndex(marks.isEmpty() ? 0 : -1);
            listeners.on(mark, "click", event -> onChoice.accept(kill));
            marks.add(mark);
        }
        listeners.on(list, "keydown", this::keyPressed);
    }

    private void keyPressed(KeyboardEvent event) {
        int step = switch (event.getKey()) {
            case "ArrowLeft" -> -1;
            case "ArrowRight" -> 1;
            case "Home" -> -marks.size();
            case "End" -> marks.size();
            default -> 0;
        };
        if (step != 0) {
            event.preventDefault();
            marks.get(current).setTabIndex(-1);
            current = Numbers.clamp(current + step, 0, marks.size() - 1);
            marks.get(current).setTabIndex(0);
            Dom.focus(marks.get(current));
        }
    }
}
