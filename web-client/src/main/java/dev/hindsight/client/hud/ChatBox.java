package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The chat's last lines, and the field in which one is typed. */
public final class ChatBox {
    /** Gets the line, which is empty when the player gave up on it. */
    public interface Sender {
        void send(String text, boolean teamOnly);
    }

    private static final int MAX_LINES = 7;

    private final HTMLElement root;
    private final HTMLElement field;
    private final List<HTMLElement> lines = new ArrayList<>();
    private boolean open;
    private boolean teamOnly;

    public ChatBox(HTMLElement frame, Listeners listeners, Sender sender) {
        root = Dom.find(frame, ".chat");
        field = Dom.find(root, ".say");
        listeners.on(field, "keydown", (KeyboardEvent event) -> {
            event.stopPropagation();
            if ((event.getKey().equals("Enter") && !event.isComposing())
                    || event.getKey().equals("Escape")) {
                finish(sender, event.getKey().equals("Enter") ? Dom.value(field).trim() : "");
            }
        });
        // A phone raises its keyboard only for a focus that is given inside a click.
        listeners.onClick(frame, ".open-chat", () -> open(false));
        listeners.on(field, "blur", event -> finish(sender, ""));
    }

    public void open(boolean teamOnly) {
        this.teamOnly = teamOnly;
        setOpen(true);
        Dom.setValue(field, "");
        Dom.setAttribute(field, "placeholder", teamOnly ? "To your side" : "To everyone");
        Dom.focus(field);
    }

    /** An empty name stands for the room itself. */
    public void add(String name, String text, boolean teamOnly) {
        HTMLElement line = Dom.addRow(Dom.find(root, ".lines"));
        Dom.setText(line, "b", name.isEmpty() ? "" : name + (teamOnly ? " (side):" : ":"));
        Dom.setText(line, "bdi", text);
        Dom.setClass(line, "team", teamOnly);
        lines.add(line);
        if (lines.size() > MAX_LINES) {
            Dom.remove(lines.remove(0));
        }
    }

    public void clear() {
        lines.forEach(Dom::remove);
        lines.clear();
    }

    private void finish(Sender sender, String text) {
        if (open) {
            open = false;
            sender.send(text, teamOnly);
            setOpen(false);
        }
    }

    private void setOpen(boolean open) {
        this.open = open;
        Dom.show(field, open);
        Dom.setClass(root, "open", open);
    }
}
