package dev.hindsight.client.app;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.settings.SettingsStore;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLElement;

/** The main menu, and files that are dropped on it. */
final class MainMenu {
    private final Shell shell;
    private final Launcher launcher;
    private final HTMLElement main;

    MainMenu(Shell shell, Launcher launcher, RoomForm form) {
        this.shell = shell;
        this.launcher = launcher;
        main = shell.panels.find("main");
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
                launcher.files.open(file);
            }
            Dom.setValue(chooser, "");
        };
        listeners.onClick(main, ".open-file", chooser::click);
        listeners.on(chooser, "change", open);
        listeners.on(shell.host.getFrame(), "dragover", Event::preventDefault);
        listeners.on(shell.host.getFrame(), "drop", open);
    }
}
