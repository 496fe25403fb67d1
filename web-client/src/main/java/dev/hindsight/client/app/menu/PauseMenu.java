package dev.hindsight.client.app.menu;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.play.ControlsNote;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.menu.Panels;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.match.Match;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.Welcome;
import java.util.List;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLElement;

/** The pause menu and hero select, whose choices are requests to the room. */
public final class PauseMenu {
    private final GameElement element;
    private final HTMLElement root;

    public PauseMenu(GameElement element, RoomForm form) {
        this.element = element;
        Panels panels = element.panels;
        Listeners listeners = element.listeners;
        root = panels.find("pause");
        listeners.onClick(root, ".resume", panels::close);
        listeners.onClick(root, ".copy", () -> Page.copy(Dom.find(root, ".invite input")));
        listeners.onClick(root, ".fullscreen", () -> Page.toggleFullscreen(element.host.getElement()));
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
                match -> Request.of(Request.Kind.HERO, Game.STANDARD.heroIndex(element.pickedHero().name)));
        listeners.onClick(
                root,
                ".room-options",
                () -> LiveMatch.withClient(element, client -> form.openForChange(client.lobby())));
        listeners.onClick(
                element.host.getFrame(),
                ".save-replay",
                () -> LiveMatch.withMatch(
                        element, match -> match.connection.saveReplay(why -> element.chat.add("", why, false))));
        for (String type : List.of("click", "change")) {
            listeners.on(
                    Dom.find(element.host.getFrame(), ".menus"),
                    type,
                    event -> LiveMatch.withMatch(element, match -> match.request(Request.of(Request.Kind.ACTIVITY))));
        }
        panels.whenOpened("pause", this::refresh);
        panels.whenOpened("heroes", () -> {
            element.refreshPickers();
            Dom.setText(panels.find("heroes"), ".controls", ControlsNote.of(element));
        });
    }

    private void onChoice(HTMLElement panel, String selector, Function<LiveMatch, Request> request) {
        element.listeners.onClick(
                panel,
                selector,
                () -> LiveMatch.withMatch(element, match -> {
                    match.request(request.apply(match));
                    element.panels.close();
                }));
    }

    private void refresh() {
        for (HTMLElement part : Dom.findAll(root, ".in-match, .room-code, .invite, .host, .save-replay")) {
            Dom.show(part, element.activity instanceof LiveMatch);
        }
        Dom.setText(root, ".controls", ControlsNote.of(element));
        LiveMatch.withMatch(
                element,
                match -> LiveMatch.withClient(element, client -> {
                    Dom.show(
                            Dom.find(root, ".invite"),
                            !match.connection.invite().isEmpty());
                    Dom.setValue(Dom.find(root, ".invite input"), match.connection.invite());
                    Welcome welcome = client.welcome();
                    Dom.setText(
                            root,
                            ".room-code",
                            welcome == null || welcome.roomCode.isEmpty() ? "" : "Room code: " + welcome.roomCode);
                    Dom.show(Dom.find(root, ".host"), match.isHost());
                    Dom.show(Dom.find(root, ".save-replay"), match.connection.hasReplay());
                    Dom.show(Dom.find(root, ".change-hero"), match.seat() != Ids.NONE);
                    Dom.show(
                            Dom.find(root, ".switch-side"),
                            match.seat() != Ids.NONE
                                    && client.lobby().settings.mode().rules().hasSides());
                    Dom.setText(root, ".watch", match.seat() == Ids.NONE ? "Take a seat" : "Watch");
                    Dom.setText(root, ".start", isWaiting(match) ? "Start the match" : "Restart");
                }));
    }

    private static boolean isWaiting(LiveMatch match) {
        Match standing = match.match();
        return standing != null && standing.phase == Match.Phase.WAITING;
    }
}
