package dev.hindsight.client.app.menu;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.ModeHud;
import dev.hindsight.room.client.RoomClient;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.OwnLobby;
import dev.hindsight.room.protocol.Request;
import java.util.List;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/**
 * A row for each person, under their side, with what this player may do to them. Rows are changed in place, so that a
 * new ping takes nobody's focus or click away.
 */
final class PeopleList {
    private static final String ATTACKERS = "attackers";
    private static final String DEFENDERS = "defenders";
    private static final String WATCHING = "watching";

    private final HTMLElement root;
    private final HTMLElement kicked;
    private List<OwnLobby.Kicked> listedAsKicked = List.of();

    PeopleList(GameElement element, HTMLElement panel) {
        root = Dom.find(panel, ".people");
        kicked = Dom.find(root, ".kicked");
        element.listeners.on(root, "click", event -> LiveMatch.withClient(element, client -> clicked(client, event)));
        element.listeners.on(root, "input", event -> LiveMatch.withMatch(element, match -> moved(match, event)));
    }

    void refresh(LiveMatch match, RoomClient client) {
        Lobby lobby = match.lobby();
        List<HTMLElement> unclaimed = Dom.findAll(root, ".person");
        for (Lobby.Entry entry : lobby.entries) {
            if (!entry.isBot()) {
                HTMLElement row = claimRow(unclaimed, entry.playerId());
                Dom.moveInto(row, Dom.find(root, "." + placeOf(entry)));
                describe(row, entry, match);
                offerActions(row, entry, match, client);
            }
        }
        unclaimed.forEach(Dom::remove);
        boolean hasSides = lobby.settings.mode().rules().hasSides();
        head(lobby, ATTACKERS, hasSides ? lobby.settings.mode().hud().sideTitle(Team.ATTACKERS) : "Players", true);
        head(lobby, DEFENDERS, lobby.settings.mode().hud().sideTitle(Team.DEFENDERS), hasSides);
        head(lobby, WATCHING, "Spectators", false);
        listKicked(client.ownLobby().kicked());
    }

    private HTMLElement claimRow(List<HTMLElement> unclaimed, int playerId) {
        for (int index = 0; index < unclaimed.size(); index++) {
            if (idOf(unclaimed.get(index)) == playerId) {
                return unclaimed.remove(index);
            }
        }
        HTMLElement row = Dom.addRow(root);
        row.setAttribute("data-id", String.valueOf(playerId));
        return row;
    }

    /** In a mode with no sides, all who play are in the first group. */
    private static String placeOf(Lobby.Entry entry) {
        return entry.seat() == Ids.NONE ? WATCHING : entry.side() == Team.DEFENDERS ? DEFENDERS : ATTACKERS;
    }

    private void head(Lobby lobby, String place, String title, boolean shownEmpty) {
        int people = 0;
        int bots = 0;
        for (Lobby.Entry entry : lobby.entries) {
            if (placeOf(entry).equals(place)) {
                people += entry.isBot() ? 0 : 1;
                bots += entry.isBot() ? 1 : 0;
            }
        }
        HTMLElement group = Dom.find(root, "." + place);
        Dom.show(group, shownEmpty || people > 0);
        Dom.setText(group, "h3", title);
        Dom.setText(
                group,
                ".count",
                people
                        + (people == 1 ? " person" : " people")
                        + (bots == 0 ? "" : ", " + bots + (bots == 1 ? " bot" : " bots")));
    }

    private static void describe(HTMLElement row, Lobby.Entry entry, LiveMatch match) {
        boolean playing = entry.seat() != Ids.NONE && entry.hero() != Lobby.NO_HERO;
        boolean timed = entry.connected() && match.lobby().state.isBeforeStart();
        Dom.setText(row, "b", entry.name());
        Dom.show(Dom.find(row, ".is-host"), entry.host());
        Dom.show(Dom.find(row, ".is-you"), entry.playerId() == match.playerId());
        Dom.show(Dom.find(row, ".is-away"), !entry.connected());
        Dom.setText(row, ".hero", playing ? Game.STANDARD.heroes.get(entry.hero()).name : "");
        Dom.setText(row, ".ping", timed ? entry.pingMs() + " ms" : "");
    }

    private static void offerActions(HTMLElement row, Lobby.Entry entry, LiveMatch match, RoomClient client) {
        Lobby lobby = match.lobby();
        boolean other = entry.playerId() != match.playerId();
        boolean hasSides = lobby.settings.mode().rules().hasSides();
        HTMLElement place = Dom.find(row, ".place");
        Dom.show(place, !match.connection.isInPage() && (match.isHost() || !other));
        ModeHud hud = lobby.settings.mode().hud();
        Dom.setText(place, "[value=attackers]", hasSides ? hud.sideTitle(Team.ATTACKERS) : "Playing");
        Dom.setText(place, "[value=defenders]", hud.sideTitle(Team.DEFENDERS));
        Dom.show(Dom.find(place, "[value=defenders]"), hasSides);
        if (!Dom.value(place).equals(placeOf(entry))) {
            Dom.setValue(place, placeOf(entry));
        }
        Dom.setText(row, ".mute", client.chat.isMuted(entry.playerId()) ? "Unmute" : "Mute");
        Dom.show(Dom.find(row, ".mute"), other);
        Dom.show(Dom.find(row, ".hand-over"), other && match.isHost() && entry.connected());
        Dom.show(Dom.find(row, ".kick"), other && match.isHost());
        boolean accused = lobby.vote.playerId() == entry.playerId();
        boolean mayStartVote = !lobby.hosted && !lobby.vote.isRunning() && other && match.seat() != Ids.NONE;
        Dom.setText(row, ".votes", accused ? lobby.vote.yes() + " of " + lobby.vote.needed() + " votes" : "");
        Dom.show(Dom.find(row, ".vote"), accused ? client.ownLobby().mayVote() : mayStartVote);
    }

    private void listKicked(List<OwnLobby.Kicked> all) {
        Dom.show(Dom.find(root, ".kept-out"), !all.isEmpty());
        if (!all.equals(listedAsKicked)) {
            listedAsKicked = all;
            Dom.clearRows(kicked);
            for (OwnLobby.Kicked person : all) {
                HTMLElement row = Dom.addRow(kicked);
                row.setAttribute("data-id", String.valueOf(person.id()));
                Dom.setText(row, "b", person.name());
            }
        }
    }

    private static void clicked(RoomClient client, Event click) {
        HTMLElement row = Dom.closest(click, "[data-id]");
        HTMLElement button = Dom.closest(click, "[data-request]");
        if (row != null && button != null) {
            client.request(Request.of(Request.Kind.valueOf(button.getAttribute("data-request")), idOf(row)));
        } else if (row != null && Dom.closest(click, ".mute") != null) {
            client.chat.setMuted(idOf(row), !client.chat.isMuted(idOf(row)));
            Dom.setText(row, ".mute", client.chat.isMuted(idOf(row)) ? "Unmute" : "Mute");
        }
    }

    private static void moved(LiveMatch match, Event input) {
        HTMLElement row = Dom.closest(input, "[data-id]");
        if (row == null) {
            return;
        }
        String place = Dom.value(Dom.find(row, ".place"));
        if (match.isHost()) {
            Request.Kind toSeat =
                    place.equals(DEFENDERS) ? Request.Kind.MOVE_TO_DEFENDERS : Request.Kind.MOVE_TO_ATTACKERS;
            match.request(Request.of(place.equals(WATCHING) ? Request.Kind.MOVE_TO_SPECTATORS : toSeat, idOf(row)));
        } else if (place.equals(WATCHING)) {
            match.request(Request.of(Request.Kind.SPECTATE));
        } else {
            if (match.seat() == Ids.NONE) {
                match.request(Request.of(Request.Kind.PLAY));
            }
            if (match.lobby().settings.mode().rules().hasSides()) {
                match.request(Request.of(Request.Kind.SIDE, place.equals(DEFENDERS) ? Team.DEFENDERS : Team.ATTACKERS));
            }
        }
    }

    private static int idOf(HTMLElement row) {
        return (int) Dom.number(row.getAttribute("data-id"), 0);
    }
}
