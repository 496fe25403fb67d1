package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The chat's last lines and the field in which one is typed, over the game and again in the lobby. */
public final class ChatBox {
    /** Gets the line, which is empty when the player gave up on it. */
    public interface Sender {
        void send(String text, boolean teamOnly);
    }

    private static final int LINES_OVER_GAME = 7;
    private static final int LINES_IN_LOBBY = 100;

    private final HTMLElement root;
    private final HTMLElement field;
    private final ChatLog overGame;
    private final ChatLog inLobby;
    private boolean open;
    private boolean teamOnly;

    public ChatBox(HTMLElement frame, Listeners listeners, Sender sender) {
        root = Dom.find(frame, ".chat");
        field = Dom.find(root, ".say");
        listeners.on(field, "keydown", (KeyboardEvent event) -> {
            event.stopPropagation();
            if ((event.getKey().equals("Enter") || event.getKey().equals("Escape"))
                    && !Dom.isComposing(event)
                    && !event.isRepeat()) {
                finish(sender, event.getKey().equals("Enter") ? Dom.value(field).trim() : "");
            }
        });
        // A phone raises its keyboard only for a focus that is given inside a click.
        listeners.onClick(frame, ".open-chat", () -> open(false));
        listeners.onClick(frame, ".open-team-chat", () -> open(true));
        listeners.on(field, "blur", event -> finish(sender, ""));
        overGame = new ChatLog(Dom.find(root, ".lines"), LINES_OVER_GAME);

        HTMLElement lobby = Dom.find(frame, ".lobby-chat");
        HTMLElement draft = Dom.find(lobby, ".draft");
        inLobby = new ChatLog(Dom.find(lobby, ".history"), LINES_IN_LOBBY);
        Runnable send = () -> {
            sender.send(
                    Dom.value(draft).trim(),
                    Dom.value(Dom.find(lobby, ".audience")).equals("team"));
            Dom.setValue(draft, "");
        };
        listeners.onEnter(draft, send);
        listeners.onClick(lobby, ".send", send);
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
        overGame.add(name, text, teamOnly);
        inLobby.add(name, text, teamOnly);
    }

    public void clear() {
        overGame.clear();
        inLobby.clear();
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
