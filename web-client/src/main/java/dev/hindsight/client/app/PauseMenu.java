package dev.hindsight.client.app;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.menu.Panels;
import dev.hindsight.ecs.Ids;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Mode;
import dev.hindsight.room.Lobby;
import dev.hindsight.room.Request;
import dev.hindsight.room.RoomClient;
import dev.hindsight.room.Welcome;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** The menus inside a match: pause, hero select, and the list of players. */
final class PauseMenu {
    private final Shell shell;
    private final HTMLElement root;
    private final HTMLElement people;

    PauseMenu(Shell shell, RoomForm form) {
        this.shell = shell;
        Panels panels = shell.panels;
        Listeners listeners = shell.listeners;
        root = panels.find("pause");
        people = Dom.find(panels.find("players"), ".people");
        listeners.onClick(root, ".resume", panels::close);
        listeners.onClick(root, ".copy", () -> Page.copy(Dom.find(root, ".invite input")));
        listeners.onClick(root, ".fullscreen", () -> Page.toggleFullscreen(shell.host.getElement()));
        onChoice(
                root,
                ".switch-side",
                match -> Request.of(
                        Request.Kind.SIDE, match.side() == Team.ATTACKERS ? Team.DEFENDERS : Team.ATTACKERS));
        onChoice(
                root,
                ".watch",
                match -> Request.of(match.seat() == Ids.NONE ? Request.Kind.PLAY : Request.Kind.SPECTATE));
        onChoice(root, ".start", match -> Request.of(isWaiting(match) ? Request.Kind.START : Request.Kind.RESTART));
        onChoice(
                panels.find("heroes"),
                ".choose-hero",
                match -> Request.of(Request.Kind.HERO, Game.STANDARD.heroIndex(shell.pickedHero().name)));
        listeners.onClick(root, ".room-options", () -> withClient(client -> form.openForChange(client.lobby())));
        listeners.onClick(
                shell.host.getFrame(),
                ".save-replay",
                () -> withMatch(match -> match.line.saveReplay(why -> shell.chat.add("", why, false))));
        listeners.on(people, "click", event -> withClient(client -> choosePerson(client, event)));
        for (String type : List.of("click", "change")) {
            listeners.on(
                    Dom.find(shell.host.getFrame(), ".menus"),
                    type,
                    event -> withMatch(match -> match.request(Request.of(Request.Kind.ACTIVITY))));
        }
        panels.whenOpened("pause", this::refresh);
        panels.whenOpened("players", () -> withClient(this::listPeople));
        panels.whenOpened("heroes", () -> {
            shell.refreshPickers();
            Dom.setText(panels.find("heroes"), ".controls", shell.controlsNote());
        });
    }

    private void onChoice(HTMLElement panel, String selector, Function<LiveMatch, Request> request) {
        shell.listeners.onClick(
                panel,
                selector,
                () -> withMatch(match -> {
                    match.request(request.apply(match));
                    shell.panels.close();
                }));
    }

    private void refresh() {
        for (HTMLElement part : Dom.findAll(root, ".in-match, .room-code, .invite, .host, .save-replay")) {
            Dom.show(part, shell.activity instanceof LiveMatch);
        }
        Dom.setText(root, ".controls", shell.controlsNote());
        withMatch(match -> withClient(client -> {
            Match standing = match.match();
            Dom.show(Dom.find(root, ".invite"), !match.line.invite().isEmpty());
            Dom.setValue(Dom.find(root, ".invite input"), match.line.invite());
            Welcome welcome = client.welcome();
            Dom.setText(
                    root,
                    ".room-code",
                    welcome == null || welcome.roomCode.isEmpty() ? "" : "Room code: " + welcome.roomCode);
            Dom.show(Dom.find(root, ".host"), isHost(client));
            Dom.show(Dom.find(root, ".save-replay"), match.line.hasReplay());
            Dom.show(Dom.find(root, ".change-hero"), match.seat() != Ids.NONE);
            Dom.show(
                    Dom.find(root, ".switch-side"),
                    match.seat() != Ids.NONE && standing != null && standing.mode == Mode.PAYLOAD);
            Dom.setText(root, ".watch", match.seat() == Ids.NONE ? "Take a seat" : "Watch");
            Dom.setText(root, ".start", isWaiting(match) ? "Start the match" : "Restart");
        }));
    }

    private void listPeople(RoomClient client) {
        Dom.clearRows(people);
        for (Lobby.Entry entry : client.lobby().entries) {
            if (!entry.isBot()) {
                HTMLElement row = Dom.addRow(people);
                boolean other = entry.playerId() != ownId(client);
                row.setAttribute("data-id", String.valueOf(entry.playerId()));
                Dom.setText(
                        row,
                        "b",
                        entry.name()
                                + (entry.host() ? " (host)" : "")
                                + (entry.seat() == Ids.NONE ? " (watching)" : ""));
                Dom.setText(row, ".mute", client.isMuted(entry.playerId()) ? "Unmute" : "Mute");
                Dom.show(Dom.find(row, ".mute"), other);
                Dom.show(Dom.find(row, ".kick"), other && isHost(client));
            }
        }
    }

    private void choosePerson(RoomClient client, Event click) {
        HTMLElement row = Dom.closest(click, "[data-id]");
        if (row == null) {
            return;
        }
        int id = (int) Dom.number(row.getAttribute("data-id"), 0);
        if (Dom.closest(click, ".kick") != null) {
            client.request(Request.of(Request.Kind.KICK, id));
            shell.panels.back();
        } else if (Dom.closest(click, ".mute") != null) {
            client.setMuted(id, !client.isMuted(id));
            Dom.setText(row, ".mute", client.isMuted(id) ? "Unmute" : "Mute");
        }
    }

    private static boolean isWaiting(LiveMatch match) {
        Match standing = match.match();
        return standing != null && standing.phase == Match.Phase.WAITING;
    }

    private static boolean isHost(RoomClient client) {
        return client.lobby().isHost(ownId(client));
    }

    private static int ownId(RoomClient client) {
        Welcome welcome = client.welcome();
        return welcome == null ? 0 : welcome.playerId;
    }

    private void withMatch(Consumer<LiveMatch> action) {
        if (shell.activity instanceof LiveMatch match) {
            action.accept(match);
        }
    }

    private void withClient(Consumer<RoomClient> action) {
        withMatch(match -> {
            RoomClient client = match.line.client();
            if (client != null) {
                action.accept(client);
            }
        });
    }
}
