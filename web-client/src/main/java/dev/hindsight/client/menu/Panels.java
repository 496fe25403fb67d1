package dev.hindsight.client.menu;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.input.Gamepads;
import dev.hindsight.client.input.Keyboard;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Settings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Shows one panel at a time, remembers the way back, and keeps the focus inside it. */
public final class Panels implements Gamepads.Menu {
    private final HTMLElement root;
    private final Settings settings;
    private final boolean embedded;
    private final Runnable onChange;
    private final Map<String, Runnable> onOpen = new HashMap<>();
    private final List<String> trail = new ArrayList<>();

    /** Calls {@code onChange} whenever another panel, or none, comes to be shown. */
    public Panels(HTMLElement frame, Listeners listeners, Settings settings, boolean embedded, Runnable onChange) {
        this.settings = settings;
        this.embedded = embedded;
        this.onChange = onChange;
        root = Dom.find(frame, ".menus");
        listeners.onClick(root, ".back", this::back);
        for (HTMLElement button : Dom.findAll(root, "[data-opens]")) {
            listeners.on(button, "click", event -> push(button.getAttribute("data-opens")));
        }
        listeners.on(root, "keydown", this::keyPressed);
    }

    public HTMLElement find(String panel) {
        return Dom.find(root, "[data-panel=" + panel + "]");
    }

    public void whenOpened(String panel, Runnable refresh) {
        onOpen.put(panel, refresh);
    }

    /** Empty when none is open. */
    public String current() {
        return trail.isEmpty() ? "" : trail.get(trail.size() - 1);
    }

    public boolean isOpen() {
        return !trail.isEmpty();
    }

    public void show(String panel) {
        trail.clear();
        push(panel);
    }

    public void push(String panel) {
        trail.add(panel);
        display();
    }

    public void close() {
        trail.clear();
        display();
    }

    /** Goes back to a panel if the way led through it, and otherwise closes all. */
    public void closeDownTo(String panel) {
        while (isOpen() && !current().equals(panel)) {
            trail.remove(trail.size() - 1);
        }
        display();
    }

    /** There is nothing behind the main menu or a notice, so neither closes. */
    @Override
    public void back() {
        if (isOpen() && !current().equals("main") && !current().equals("notice")) {
            trail.remove(trail.size() - 1);
            display();
        }
    }

    @Override
    public void moveFocus(int step) {
        if (isOpen()) {
            moveFocus(find(current()), step);
        }
    }

    @Override
    public void adjust(int step) {
        if (isOpen() && !adjustFocused(root, step)) {
            moveFocus(step);
        }
    }

    @Override
    public void choose() {
        clickFocused(root);
    }

    private void display() {
        for (HTMLElement panel : Dom.findAll(root, "[data-panel]")) {
            Dom.show(panel, panel.getAttribute("data-panel").equals(current()));
        }
        Dom.setClass(root, "open", isOpen());
        Dom.setAttribute(root, "data-showing", current());
        Runnable refresh = onOpen.get(current());
        if (refresh != null) {
            refresh.run();
        }
        onChange.run();
    }

    /** Puts the focus on the field that the open panel asks to have filled, or else on its main button. */
    public void takeFocus() {
        Dom.focus(Dom.find(find(current()), ".asked, .primary:not([hidden]), .back, .leave"));
    }

    private void keyPressed(KeyboardEvent event) {
        String key = event.getKey();
        // The game must not also hear the key that closes a menu.
        event.stopPropagation();
        if (Dom.isComposing(event)) {
            return;
        }
        if (key.equals("Escape") || opensCurrent(event)) {
            event.preventDefault();
            if (!event.isRepeat()) {
                back();
            }
        } else if (key.equals("Tab") && keepsFocus()) {
            event.preventDefault();
            moveFocus(event.isShiftKey() ? -1 : 1);
        } else if ((key.equals("ArrowDown") || key.equals("ArrowUp")) && Dom.closest(event, "select") == null) {
            event.preventDefault();
            moveFocus(key.equals("ArrowDown") ? 1 : -1);
        }
    }

    private boolean opensCurrent(KeyboardEvent event) {
        Action action = settings.actionOf(event.getCode());
        boolean hasOtherUse = Keyboard.navigates(event.getKey())
                || event.getCode().equals("Space")
                || event.isCtrlKey()
                || event.isMetaKey();
        return !hasOtherUse
                && ((action == Action.MENU && current().equals("pause"))
                        || (action == Action.HEROES && current().equals("heroes")));
    }

    /** The main menu is no dialog. In somebody else's page, the pause menu and a notice are the keyboard's way out. */
    private boolean keepsFocus() {
        return !current().equals("main")
                && !(embedded && (current().equals("pause") || current().equals("notice")));
    }

    @JSBody(
            params = {"panel", "step"},
            script = """
            var stops = Array.from(panel.querySelectorAll('button, a, input, select')).filter(function(stop) { return stop.offsetParent && !stop.disabled; });
            var at = stops.indexOf(panel.getRootNode().activeElement);
            stops[((at < 0 && step < 0 ? 0 : at) + step + stops.length) % stops.length].focus();
            """)
    private static native void moveFocus(HTMLElement panel, int step);

    @JSBody(
            params = {"root", "step"},
            script = """
            var control = root.getRootNode().activeElement;
            if (control && control.type === 'range') control.stepUp(step);
            else if (control && control.options) control.selectedIndex = (control.selectedIndex + step + control.length) % control.length;
            else return false;
            control.dispatchEvent(new Event('input', {bubbles: true}));
            return true;
            """)
    private static native boolean adjustFocused(HTMLElement root, int step);

    @JSBody(params = "root", script = "var focused = root.getRootNode().activeElement; if (focused) focused.click();")
    private static native void clickFocused(HTMLElement root);
}
