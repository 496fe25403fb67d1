package dev.hindsight.client.app.menu;

import dev.hindsight.bot.Skill;
import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.launch.Launcher;
import dev.hindsight.client.app.launch.Practice;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.game.match.Mode;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.level.ShippedMaps;
import dev.hindsight.room.protocol.Lobby;
import dev.hindsight.room.protocol.Request;
import dev.hindsight.room.protocol.RoomSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.teavm.jso.dom.html.HTMLElement;

/** One form for a room's options, with three uses: practice, a new room, and a change by the room's host. */
public final class RoomForm {
    private static final int MAX_LIST_BYTES = 1 << 20;

    private enum Purpose {
        PRACTICE,
        NEW_ROOM,
        CHANGE
    }

    private final GameElement element;
    private final Launcher launcher;
    private final HTMLElement root;
    private final EventFields eventFields;
    private final List<Lobby.MapChoice> maps = new ArrayList<>();
    private Purpose purpose = Purpose.PRACTICE;

    public RoomForm(GameElement element, Launcher launcher) {
        this.element = element;
        this.launcher = launcher;
        root = element.panels.find("create");
        eventFields = new EventFields(root, element.listeners);
        launcher.setRoomForm(settings -> openForNewRoom(settings.map().isEmpty() ? usualSettings() : settings));
        for (Mode mode : Modes.STANDARD.all()) {
            HTMLElement option = Dom.addRow(control("mode"));
            Dom.setAttribute(option, "value", mode.id());
            Dom.setText(option, mode.title());
        }
        element.listeners.onClick(root, ".confirm", this::confirm);
        element.listeners.on(control("mode"), "input", event -> listMaps(mode().usualMap()));
        element.listeners.on(control("bots"), "input", event -> Dom.setText(root, "output", value("bots")));
    }

    void openForPractice() {
        open(Purpose.PRACTICE, "Practice", "Play", shippedMaps(), usualSettings(), false);
    }

    void openForNewRoom() {
        openForNewRoom(usualSettings());
    }

    private void openForNewRoom(RoomSettings settings) {
        open(Purpose.NEW_ROOM, "Create a room", "Create", shippedMaps(), settings, false);
        String preset = value("map");
        Transfers.get(element.attributes.server() + "api/maps", MAX_LIST_BYTES, (status, body) -> {
            if (status == Transfers.OK && purpose == Purpose.NEW_ROOM) {
                maps.clear();
                for (JsRecord map : JsRecord.parseList(body)) {
                    List<String> modes = Modes.STANDARD
                            .suiting(mode -> map.lists("modes", mode.id()))
                            .ids();
                    maps.add(new Lobby.MapChoice(map.text("name", ""), modes));
                }
                // The map that was asked for may be one that only the server has.
                listMaps(value("map").equals(preset) ? settings.map() : value("map"));
            }
        });
    }

    void openForChange(LiveMatch match) {
        Lobby lobby = match.lobby();
        open(Purpose.CHANGE, "Room options", "Apply", lobby.maps, lobby.settings, lobby.hasPassword);
        Dom.showAll(root, ".shared", !match.connection.isInPage());
        Dom.showAll(root, ".hosted", !match.connection.isInPage());
    }

    private static RoomSettings usualSettings() {
        return RoomSettings.of(Modes.STANDARD.first().usualMap(), Modes.STANDARD.first());
    }

    private static List<Lobby.MapChoice> shippedMaps() {
        List<Lobby.MapChoice> choices = new ArrayList<>();
        for (String map : ShippedMaps.NAMES) {
            choices.add(new Lobby.MapChoice(
                    map, Modes.STANDARD.playableOnShipped(map).ids()));
        }
        return choices;
    }

    private void open(
            Purpose purpose,
            String title,
            String action,
            List<Lobby.MapChoice> choices,
            RoomSettings settings,
            boolean hasPassword) {
        this.purpose = purpose;
        maps.clear();
        maps.addAll(choices);
        Dom.setText(root, "h2", title);
        Dom.setText(root, ".confirm", action);
        Dom.showAll(root, ".shared", purpose != Purpose.PRACTICE);
        Dom.showAll(root, ".new-room", purpose == Purpose.NEW_ROOM);
        Dom.showAll(root, ".hosted", purpose == Purpose.CHANGE);
        Dom.setValue(control("mode"), settings.mode().id());
        Dom.setValue(control("bots"), String.valueOf(settings.bots()));
        Dom.setText(root, "output", value("bots"));
        Dom.setValue(control("skill"), settings.skill().id);
        Dom.setValue(control("teams"), settings.friendsAgainstBots() ? "together" : "balanced");
        Dom.setValue(control("wait"), String.valueOf(settings.waitForHost()));
        Dom.setValue(control("idleKick"), String.valueOf(settings.idleKick()));
        Dom.setValue(control("locked"), String.valueOf(settings.locked()));
        eventFields.fill(settings.event(), hasPassword);
        listMaps(settings.map());
        element.panels.push("create");
    }

    private void listMaps(String preferred) {
        HTMLElement select = control("map");
        Dom.clearRows(select);
        for (Lobby.MapChoice map : maps) {
            if (map.modes().contains(value("mode"))) {
                Dom.setText(Dom.addRow(select), map.name());
                if (map.name().equals(preferred)) {
                    Dom.setValue(select, preferred);
                }
            }
        }
        eventFields.offer(mode(), maps);
    }

    private void confirm() {
        if (!Dom.reportValidity(root)) {
            return;
        }
        int bots = (int) Dom.number(value("bots"), 0);
        RoomSettings settings = RoomSettings.of(value("map"), mode())
                .withBots(
                        bots,
                        Objects.requireNonNull(Skill.byId(value("skill"))),
                        value("teams").equals("together"))
                .withRules(isTicked("wait"), isTicked("idleKick"), isTicked("locked"))
                .withEvent(eventFields.read());
        if (purpose == Purpose.PRACTICE) {
            launcher.start(Practice.taskFor(settings));
        } else if (purpose == Purpose.NEW_ROOM) {
            launcher.online.create(eventFields
                    .addTo(JsRecord.create())
                    .put("map", value("map"))
                    .put("mode", value("mode"))
                    .put("bots", bots)
                    .put("skill", value("skill"))
                    .put("teams", value("teams"))
                    .put("wait", isTicked("wait"))
                    .put("idleKick", isTicked("idleKick"))
                    .put("private", isTicked("private")));
        } else if (element.activity instanceof LiveMatch match) {
            match.request(Request.of(settings));
            String password = eventFields.password();
            if (password != null) {
                match.request(Request.of(Request.Kind.PASSWORD, password));
            }
            element.panels.closeDownTo(LobbyPanel.NAME);
        }
    }

    private Mode mode() {
        return Objects.requireNonNull(Modes.STANDARD.byId(value("mode")));
    }

    private boolean isTicked(String name) {
        return value(name).equals("true");
    }

    private String value(String name) {
        return Dom.value(control(name));
    }

    private HTMLElement control(String name) {
        return Dom.find(root, "[name=" + name + "]");
    }
}
