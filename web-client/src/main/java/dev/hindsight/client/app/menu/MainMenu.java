package dev.hindsight.client.app.menu;

import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.app.launch.Launcher;
import dev.hindsight.client.app.play.LiveMatch;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.LocalTask;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.settings.SettingsStore;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.html.HTMLElement;

/** The main menu, and files that are dropped on it. */
public final class MainMenu {
    private final GameElement element;
    private final Launcher launcher;
    private final HTMLElement main;

    public MainMenu(GameElement element, Launcher launcher, RoomForm form) {
        this.element = element;
        this.launcher = launcher;
        main = element.panels.find("main");
        Listeners listeners = element.listeners;
        listeners.onClick(main, ".quick-play", launcher::play);
        listeners.onClick(main, ".practice", form::openForPractice);
        listeners.onClick(main, ".range", () -> launcher.start(LocalTask.of(LocalTask.RANGE)));
        listeners.onClick(main, ".create", form::openForNewRoom);
        listeners.onClick(element.host.getFrame(), ".leave", launcher::showMenu);
        HTMLElement name = Dom.find(main, ".name");
        listeners.on(name, "input", event -> {
            element.settings.name = Dom.value(name);
            SettingsStore.saveName(element.settings);
        });
        HTMLElement lab = Dom.find(main, ".lab");
        lab.setAttribute("href", element.host.getBase() + "lab.html");
        Dom.show(lab, !element.host.getBase().isEmpty());
        element.panels.whenOpened("main", this::refresh);
        acceptFiles(listeners);
    }

    private void refresh() {
        String room = element.attributes.text("room");
        boolean online = !element.attributes.server().isEmpty();
        Dom.setText(main, ".quick-play", !online ? "Play" : room.isEmpty() ? "Quick play" : "Join the room");
        Dom.setValue(Dom.find(main, ".name"), element.settings.name);
        for (HTMLElement button : Dom.findAll(main, ".online")) {
            Dom.show(button, online);
        }
        element.refreshPickers();
    }

    private void acceptFiles(Listeners listeners) {
        HTMLElement chooser = Dom.find(main, ".file");
        EventListener<Event> open = event -> {
            event.preventDefault();
            JSObject file = Transfers.fileOf(event);
            if (element.activity instanceof LiveMatch match && !match.connection.isInPage()) {
                // A stray drop must not cost the player their seat.
                element.chat.add("", "Leave the room to open a file.", false);
            } else if (file != null) {
                launcher.start(LocalTask.of(LocalTask.FILE, file));
            }
            Dom.setValue(chooser, "");
        };
        listeners.onClick(main, ".open-file", chooser::click);
        listeners.on(chooser, "change", open);
        listeners.on(element.host.getFrame(), "dragover", Event::preventDefault);
        listeners.on(element.host.getFrame(), "drop", open);
    }
}
