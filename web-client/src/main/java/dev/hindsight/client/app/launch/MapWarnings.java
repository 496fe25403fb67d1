package dev.hindsight.client.app.launch;

import dev.hindsight.client.app.element.Activity;
import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Page;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.Warning;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** Lists the faults of the visitor's own map: as its match starts, and with the pause menu, until the list is closed. */
final class MapWarnings {
    private static final double FIRST_SHOWN_MS = 20_000;

    private final GameElement element;
    private final HTMLElement box;
    private @Nullable Activity match;
    private double startedMs;

    MapWarnings(GameElement element) {
        this.element = element;
        box = Dom.find(element.host.getFrame(), ".map-warnings");
        element.listeners.onClick(box, ".dismiss", this::dismiss);
    }

    /** For the level whose match has just been started. */
    void list(Level level) {
        int count = level.warnings().size();
        match = count == 0 || element.activity == element.backdrop ? null : element.activity;
        startedMs = Page.nowMs();
        Dom.setText(box, "b", level.name() + " has " + count + (count == 1 ? " warning" : " warnings"));
        HTMLElement list = Dom.find(box, "ul");
        Dom.clearRows(list);
        for (Warning warning : level.warnings()) {
            Dom.setText(Dom.addRow(list), "Line " + warning.line() + ": " + warning.message());
        }
    }

    void update() {
        if (match != element.activity) {
            match = null;
        }
        boolean wanted = element.panels.isOpen()
                ? element.panels.current().equals("pause")
                : Page.nowMs() - startedMs < FIRST_SHOWN_MS;
        if (element.notice.isBusy()) {
            startedMs = Page.nowMs();
        }
        Dom.show(box, match != null && wanted);
    }

    private void dismiss() {
        match = null;
        // The button is about to be hidden, and the game's keys must still reach the element.
        Dom.focus(element.host.getFrame());
    }
}
