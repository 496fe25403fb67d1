package dev.hindsight.client.input;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Settings;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Listens on the element alone, so the rest of the page keeps its keys. */
public final class Keyboard {
    private Keyboard() {}

    public static void attach(HTMLElement frame, Listeners listeners, Intent intent, Settings settings) {
        listeners.on(frame, "keydown", (KeyboardEvent event) -> {
            Action action = settings.actionOf(event.getCode());
            boolean typing = Dom.closest(event, "input, select, button") != null;
            if (action != null && intent.isEnabled() && !typing && !event.isCtrlKey() && !event.isMetaKey()) {
                event.preventDefault();
                intent.set(Intent.Device.DESK, action, true);
            }
        });
        listeners.on(frame, "keyup", (KeyboardEvent event) -> {
            Action action = settings.actionOf(event.getCode());
            if (action != null) {
                intent.set(Intent.Device.DESK, action, false);
            }
        });
        listeners.on(frame, "focusout", event -> intent.releaseAll());
        listeners.on(Window.current(), "blur", event -> intent.releaseAll());
    }
}
