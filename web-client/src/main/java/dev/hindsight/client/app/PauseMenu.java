package dev.hindsight.client.app;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.menu.Panels;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.game.match.Mode;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.Welcome;
import java.util.List;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLElement;

/** The pause menu and hero select, whose choices are requests to the room. */
final class PauseMenu {
    private final Shell shell;
    private final HTMLElement root;

    PauseMenu(Shell shell, RoomForm form) {
        this.shell = shell;
        Panels panels = shell.panels;
        Listeners listeners = shell.listeners;
        root = panels.find("pause");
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
        listeners.onClick(root, ".room-options", () -> shell.withClient(client -> form.openForChange(client.lobby())));
        listeners.onClick(
                shell.host.getFrame(),
                ".save-replay",
                () -> shell.withMatch(match -> match.line.saveReplay(why -> shell.chat.add("", why, false))));
        for (String type : List.of("click", "change")) {
            listeners.on(
                    Dom.find(shell.host.getFrame(), ".menus"),
                    type,
                    event -> shell.withMatch(match -> match.request(Request.of(Request.Kind.ACTIVITY))));
        }
        panels.whenOpened("pause", this::refresh);
        panels.whenOpened("heroes", () -> {
            shell.refreshPickers();
            Dom.setText(panels.find("heroes"), ".controls", ControlsNote.of(shell));
        });
    }

    private void onChoice(HTMLElement panel, String selector, Function<LiveMatch, Request> request) {
        shell.listeners.onClick(
                panel,
                selector,
                () -> shell.withMatch(match -> {
                    match.request(request.apply(match));
                    shell.panels.close();
                }));
    }

    private void refresh() {
        for (HTMLElement part : Dom.findAll(root, ".in-match, .room-code, .invite, .host, .save-replay")) {
            Dom.show(part, shell.activity instanceof LiveMatch);
        }
        Dom.setText(root, ".controls", ControlsNote.of(shell));
        shell.withMatch(match -> shell.withClient(client -> {
            Match standing = match.match();
            Dom.show(Dom.find(root, ".invite"), !match.line.invite().isEmpty());
            Dom.setValue(Dom.find(root, ".invite input"), match.line.invite());
            Welcome welcome = client.welcome();
            Dom.setText(
                    root,
                    ".room-code",
                    welcome == null || welcome.roomCode.isEmpty() ? "" : "Room code: " + welcome.roomCode);
            Dom.show(Dom.find(root, ".host"), match.isHost());
            Dom.show(Dom.find(root, ".save-replay"), match.line.hasReplay());
            Dom.show(Dom.find(root, ".change-hero"), match.seat() != Ids.NONE);
            Dom.show(
                    Dom.find(root, ".switch-side"),
                    match.seat() != Ids.NONE && standing != null && standing.mode == Mode.PAYLOAD);
            Dom.setText(root, ".watch", match.seat() == Ids.NONE ? "Take a seat" : "Watch");
            Dom.setText(root, ".start", isWaiting(match) ? "Start the match" : "Restart");
        }));
    }

    private static boolean isWaiting(LiveMatch match) {
        Match standing = match.match();
        return standing != null && standing.phase == Match.Phase.WAITING;
    }
}
