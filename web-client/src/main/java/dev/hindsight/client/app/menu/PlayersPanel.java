package dev.hindsight.client.app.menu;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.Request;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** The people in the room. Anyone can mute another, and the host can kick. */
public final class PlayersPanel {
    private final GameElement element;
    private final HTMLElement people;

    public PlayersPanel(GameElement element) {
        this.element = element;
        people = Dom.find(element.panels.find("players"), ".people");
        element.listeners.on(people, "click", event -> LiveMatch.withClient(element, client -> choose(client, event)));
        element.panels.whenOpened(
                "players",
                () -> LiveMatch.withMatch(
                        element, match -> LiveMatch.withClient(element, client -> list(match, client))));
    }

    private void list(LiveMatch match, RoomClient client) {
        Dom.clearRows(people);
        for (Lobby.Entry entry : client.lobby().entries) {
            if (!entry.isBot()) {
                HTMLElement row = Dom.addRow(people);
                boolean other = entry.playerId() != match.playerId();
                row.setAttribute("data-id", String.valueOf(entry.playerId()));
                Dom.setText(
                        row,
                        "b",
                        entry.name()
                                + (entry.host() ? " (host)" : "")
                                + (entry.seat() == Ids.NONE ? " (watching)" : ""));
                Dom.setText(row, ".mute", client.chat.isMuted(entry.playerId()) ? "Unmute" : "Mute");
                Dom.show(Dom.find(row, ".mute"), other);
                Dom.show(Dom.find(row, ".kick"), other && match.isHost());
            }
        }
    }

    private void choose(RoomClient client, Event click) {
        HTMLElement row = Dom.closest(click, "[data-id]");
        if (row == null) {
            return;
        }
        int id = (int) Dom.number(row.getAttribute("data-id"), 0);
        if (Dom.closest(click, ".kick") != null) {
            client.request(Request.of(Request.Kind.KICK, id));
            element.panels.back();
        } else if (Dom.closest(click, ".mute") != null) {
            client.chat.setMuted(id, !client.chat.isMuted(id));
            Dom.setText(row, ".mute", client.chat.isMuted(id) ? "Unmute" : "Mute");
        }
    }
}
