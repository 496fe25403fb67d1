package dev.hindsight.client.app.menu;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.play.ControlsNote;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.connection.Invite;
import dev.hindsight.client.menu.Panels;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Team;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.Request;
import java.util.function.Function;
import org.teavm.jso.dom.html.HTMLElement;

/** The pause menu and hero select, whose choices are requests to the room. */
final class PauseMenu {
    private final GameElement element;
    private final HTMLElement root;

    PauseMenu(GameElement element) {
        this.element = element;
        Panels panels = element.panels;
        Listeners listeners = element.listeners;
        root = panels.find("pause");
        listeners.onClick(root, ".resume", panels::close);
        listeners.onClick(root, ".fullscreen", () -> Page.toggleFullscreen(element.host.getElement()));
        Dom.showAll(root, ".fullscreen", Page.hasFullscreen());
        onChoice(
                root,
                ".switch-side",
                match -> Request.of(
                        Request.Kind.SIDE, match.side() == Team.ATTACKERS ? Team.DEFENDERS : Team.ATTACKERS));
        onChoice(
                root,
                ".watch",
                match -> Request.of(match.seat() == Ids.NONE ? Request.Kind.PLAY : Request.Kind.SPECTATE));
        onChoice(
                panels.find("heroes"),
                ".choose-hero",
                match -> Request.of(Request.Kind.HERO, Game.STANDARD.heroIndex(element.pickedHero().name)));
        listeners.onClick(
                element.host.getFrame(),
                ".save-replay",
                () -> LiveMatch.withMatch(
                        element, match -> match.connection.saveReplay(why -> element.chat.add("", why, false))));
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
                    element.panels.closeDownTo(LobbyPanel.NAME);
                }));
    }

    void refresh() {
        Dom.showAll(
                root,
                ".in-match, .room-code, .invite, .host, .save-replay, .results",
                element.activity instanceof LiveMatch);
        Dom.setText(root, ".controls", ControlsNote.of(element));
        Dom.setText(root, ".resume", "Resume");
        LiveMatch.withMatch(element, this::describe);
    }

    private void describe(LiveMatch match) {
        Lobby lobby = match.lobby();
        String code = Invite.in(match.connection.invite()).code();
        boolean seated = match.seat() != Ids.NONE;
        Dom.setText(root, ".room-code", code.isEmpty() ? "" : "Room code: " + code);
        // In a paused match, "Resume" would be a promise that this button cannot keep.
        Dom.setText(root, ".resume", lobby.state.isPaused() ? "Close the menu" : "Resume");
        Dom.setText(root, "[data-opens=players]", lobby.state.isBeforeStart() ? "Lobby" : "Players");
        Dom.show(Dom.find(root, ".save-replay"), match.connection.hasReplay());
        Dom.showAll(element.host.getFrame(), ".change-hero", seated);
        Dom.show(
                Dom.find(root, ".switch-side"),
                seated && lobby.settings.mode().rules().hasSides());
        Dom.setText(root, ".watch", seated ? "Watch" : "Take a seat");
    }
}
