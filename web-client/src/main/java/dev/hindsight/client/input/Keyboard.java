package dev.hindsight.client.input;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Settings;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Listens on the element alone, so the rest of the page keeps its keys. A key that the game takes goes no further. */
public final class Keyboard {
    private static final List<String> NAVIGATION =
            List.of("Tab", "Enter", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Home", "End");

    private final HTMLElement frame;
    private final Intent intent;
    private final Settings settings;

    /** Keys that are down, and whose keydown the page did not hear. */
    private final Set<String> taken = new HashSet<>();

    private Keyboard(HTMLElement frame, Intent intent, Settings settings) {
        this.frame = frame;
        this.intent = intent;
        this.settings = settings;
    }

    public static void attach(HTMLElement frame, Listeners listeners, Intent intent, Settings settings) {
        Keyboard keyboard = new Keyboard(frame, intent, settings);
        // A menu or the chat may stop the event before it comes back up to the frame.
        listeners.before(frame, "keydown", (KeyboardEvent event) -> keyboard.taken.add(event.getCode()));
        listeners.on(frame, "keydown", keyboard::pressed);
        listeners.on(frame, "keypress", keyboard::hideIfTaken);
        listeners.on(frame, "keyup", keyboard::released);
        listeners.on(frame, "focusout", event -> intent.releaseAll());
        listeners.on(Window.current(), "blur", event -> intent.releaseAll());
    }

    /** Whether menus and controls need the key, whatever it is bound to. */
    public static boolean navigates(String key) {
        return NAVIGATION.contains(key);
    }

    private void pressed(KeyboardEvent event) {
        boolean offered = intent.isEnabled() && !event.isCtrlKey() && !event.isMetaKey() && !isForAControl(event);
        Action action = actionOf(event);
        // A near miss in a fight must not set off one of the page's shortcuts either.
        if (offered && (action != null || Dom.hasPointerLock(frame))) {
            event.stopPropagation();
        } else {
            taken.remove(event.getCode());
        }
        if (offered && action != null) {
            event.preventDefault();
            // The key that has just closed a panel would open it again.
            if (!event.isRepeat() || !action.opensSomething()) {
                intent.set(Intent.Device.DESK, action, true);
            }
        }
    }

    private @Nullable Action actionOf(KeyboardEvent event) {
        return event.getKey().equals("Escape") ? Action.MENU : settings.actionOf(event.getCode());
    }

    private boolean isForAControl(KeyboardEvent event) {
        String controls = "input:not([type=range], [type=checkbox])";
        if (event.getKey().equals("Tab")) {
            // A replay has controls to be reached, and a button for the scoreboard.
            controls = "input, select, button, a, .replaying";
        } else if (navigates(event.getKey())) {
            controls = "input, select, button, a";
        } else if (event.getCode().equals("Space")) {
            controls = "input:not([type=range]), button";
        }
        return Dom.closest(event, controls) != null;
    }

    private void released(KeyboardEvent event) {
        hideIfTaken(event);
        taken.remove(event.getCode());
        Action action = actionOf(event);
        if (action != null) {
            intent.set(Intent.Device.DESK, action, false);
        }
    }

    private void hideIfTaken(KeyboardEvent event) {
        if (taken.contains(event.getCode())) {
            event.stopPropagation();
        }
    }
}
