package dev.hindsight.client.menu;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.input.Mouse;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.settings.SettingsStore;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The settings' list of actions. The one that is clicked waits for its new key, for as long as it has the focus. */
final class KeyList {
    private final HTMLElement root;
    private final Settings settings;
    private final Runnable onChange;
    private final List<HTMLElement> buttons = new ArrayList<>();
    private @Nullable Action waiting;

    /** The press that binds the left button ends in a click, which must not start over. */
    private boolean ignoreClick;

    KeyList(HTMLElement root, Listeners listeners, Settings settings, Runnable onChange) {
        this.root = root;
        this.settings = settings;
        this.onChange = onChange;
        for (Action action : Action.values()) {
            HTMLElement button = Dom.addRow(Dom.find(root, ".keys"));
            Dom.setText(button, "span", action.label);
            buttons.add(button);
            listeners.on(button, "click", event -> clicked(action));
            listeners.on(button, "blur", event -> {
                if (waiting == action) {
                    show(null, "");
                }
            });
        }
        listeners.on(root, "keydown", this::keyPressed);
        listeners.on(root, "mousedown", this::mousePressed);
        listeners.on(root, "wheel", (WheelEvent event) -> {
            if (!Mouse.codeOf(event).isEmpty()) {
                offer(event, Mouse.codeOf(event));
            }
        });
        listeners.on(root, "contextmenu", Event::preventDefault);
    }

    private void clicked(Action action) {
        if (!ignoreClick) {
            // Safari does not focus a button that is clicked.
            Dom.focus(buttons.get(action.ordinal()));
            show(action, "Press a key or a button, or turn the wheel. Esc or a click elsewhere cancels.");
        }
        ignoreClick = false;
    }

    private void keyPressed(KeyboardEvent event) {
        ignoreClick = false;
        if (waiting != null && (event.isRepeat() || event.getKey().equals("Escape"))) {
            event.preventDefault();
            event.stopPropagation();
            if (!event.isRepeat()) {
                show(null, "");
            }
        } else {
            offer(event, event.getCode());
        }
    }

    private void mousePressed(MouseEvent event) {
        ignoreClick = false;
        if (event.getButton() != MouseEvent.LEFT_BUTTON) {
            offer(event, "Mouse" + event.getButton());
        } else if (Dom.closest(event, ".waiting") != null && clickCount(event) < 2) {
            // The second half of a double click is no choice of a button.
            ignoreClick = true;
            offer(event, "Mouse0");
        }
    }

    private void offer(Event event, String code) {
        Action action = waiting;
        if (action == null) {
            return;
        }
        event.preventDefault();
        event.stopPropagation();
        Action holder = settings.actionOf(code);
        if (settings.bind(action, code)) {
            SettingsStore.saveKeys(settings);
            show(
                    null,
                    holder == null || holder == action
                            ? ""
                            : holder.label + " had that, and is now on " + settings.keyName(holder) + ".");
            onChange.run();
        } else {
            show(action, Settings.refusal(action, code) + " Press another, or Esc.");
        }
    }

    private void show(@Nullable Action waiting, String note) {
        this.waiting = waiting;
        Dom.setText(root, ".key-note", note);
        refresh();
    }

    @JSBody(params = "event", script = "return event.detail;")
    private static native int clickCount(MouseEvent event);

    void refresh() {
        for (Action action : Action.values()) {
            HTMLElement button = buttons.get(action.ordinal());
            Dom.setClass(button, "waiting", action == waiting);
            Dom.setText(button, "kbd", action == waiting ? "Press a key" : settings.keyName(action));
        }
    }
}
