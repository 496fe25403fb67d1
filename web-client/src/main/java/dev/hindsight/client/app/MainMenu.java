package dev.hindsight.client.app;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.settings.SettingsStore;
import java.util.List;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The main menu, its list of rooms, and files that are dropped on it. */
final class MainMenu {
    private static final int MAX_LIST_BYTES = 1 << 20;
    private static final int MAX_ROOMS_LISTED = 6;

    private final Shell shell;
    private final Launcher launcher;
    private final HTMLElement main;
    private final HTMLElement join;

    MainMenu(Shell shell, Launcher launcher, RoomForm form) {
        this.shell = shell;
        this.launcher = launcher;
        main = shell.panels.find("main");
        join = shell.panels.find("join");
        Listeners listeners = shell.listeners;
        listeners.onClick(main, ".quick-play", launcher::play);
        listeners.onClick(main, ".practice", form::openForPractice);
        listeners.onClick(main, ".create", form::openForNewRoom);
        listeners.onClick(shell.host.getFrame(), ".leave", launcher::showMenu);
        HTMLElement name = Dom.find(main, ".name");
        listeners.on(name, "input", event -> {
            shell.settings.name = Dom.value(name);
            SettingsStore.save(shell.settings);
        });
        Dom.find(main, ".lab").setAttribute("href", shell.host.getBase() + "lab.html");
        shell.panels.whenOpened("main", this::refresh);
        acceptFiles(listeners);
        acceptCodes(listeners);
    }

    private void refresh() {
        String room = shell.attributes.text("room");
        boolean online = !shell.attributes.server().isEmpty();
        Dom.setText(main, ".quick-play", !online ? "Play" : room.isEmpty() ? "Quick play" : "Join the room");
        Dom.setValue(Dom.find(main, ".name"), shell.settings.name);
        for (HTMLElement button : Dom.findAll(main, ".online")) {
            Dom.show(button, online);
        }
        shell.refreshPickers();
    }

    private void acceptFiles(Listeners listeners) {
        HTMLElement chooser = Dom.find(main, ".file");
        EventListener<Event> open = event -> {
            event.preventDefault();
            JSObject file = Transfers.fileOf(event);
            if (file != null) {
                launcher.open(file);
            }
            Dom.setValue(chooser, "");
        };
        listeners.onClick(main, ".open-file", chooser::click);
        listeners.on(chooser, "change", open);
        listeners.on(shell.host.getFrame(), "dragover", Event::preventDefault);
        listeners.on(shell.host.getFrame(), "drop", open);
    }

    private void acceptCodes(Listeners listeners) {
        Runnable joinTyped = () -> join(Dom.value(Dom.find(join, ".code")));
        listeners.onClick(join, ".confirm", joinTyped);
        listeners.on(Dom.find(join, ".code"), "keydown", (KeyboardEvent event) -> {
            if (event.getKey().equals("Enter")) {
                // Or the same key would go on to click whatever gets the focus next.
                event.preventDefault();
                joinTyped.run();
            }
        });
        listeners.on(Dom.find(join, ".rooms"), "click", event -> {
            HTMLElement row = Dom.closest(event, "[data-code]");
            if (row != null) {
                join(row.getAttribute("data-code"));
            }
        });
        shell.panels.whenOpened(
                "join",
                () -> Transfers.get(
                        shell.attributes.server() + "api/rooms", MAX_LIST_BYTES, (status, body) -> listRooms(body)));
    }

    /** Takes a code, or a whole invite link. */
    private void join(String typed) {
        if (!typed.trim().isEmpty()) {
            launcher.join(
                    typed.substring(typed.lastIndexOf('=') + 1),
                    Dom.value(Dom.find(join, ".watch")).equals("true"));
        }
    }

    private void listRooms(byte[] json) {
        HTMLElement list = Dom.find(join, ".rooms");
        Dom.clearRows(list);
        List<JsRecord> rooms = JsRecord.parseList(json);
        for (JsRecord room : rooms.subList(0, Math.min(rooms.size(), MAX_ROOMS_LISTED))) {
            HTMLElement row = Dom.addRow(list);
            row.setAttribute("data-code", room.text("code", ""));
            Dom.setText(row, "b", room.text("mode", "") + " on " + room.text("map", ""));
            Dom.setText(row, "span", room.text("players", "0") + " playing");
        }
    }
}
