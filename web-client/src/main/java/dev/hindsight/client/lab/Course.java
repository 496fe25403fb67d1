package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.lab.scene.Scene;
import dev.hindsight.lab.scene.Scenes;
import java.util.Objects;
import java.util.function.Consumer;
import org.teavm.jso.dom.html.HTMLElement;

/** The way from scene to scene, and each scene's caption with its own controls. */
final class Course {
    private final HTMLElement frame;
    private int place;

    Course(Host host, Listeners listeners, Consumer<String> chosen) {
        frame = host.getFrame();
        for (String id : Scenes.IDS) {
            listeners.onClick(frame, "nav [value=" + id + "]", () -> chosen.accept(id));
        }
        listeners.onClick(frame, ".previous", () -> chosen.accept(Scenes.IDS.get(Math.max(place - 1, 0))));
        listeners.onClick(
                frame, ".next", () -> chosen.accept(Scenes.IDS.get(Math.min(place + 1, Scenes.IDS.size() - 1))));
        for (HTMLElement slot : Dom.findAll(frame, "[data-own]")) {
            HTMLElement control = Dom.find(frame, ".knobs [data-control=" + slot.getAttribute("data-own") + "]");
            slot.appendChild(control.cloneNode(true));
        }
        for (HTMLElement link : Dom.findAll(frame, "[data-source]")) {
            link.setAttribute("href", Objects.requireNonNull(host.assetUrl(link.getTextContent() + ".txt")));
            link.setAttribute("target", "_blank");
        }
    }

    void show(Scene scene) {
        place = Scenes.IDS.indexOf(scene.id);
        for (HTMLElement part : Dom.findAll(frame, "[data-scenes]")) {
            Dom.show(part, (" " + part.getAttribute("data-scenes") + " ").contains(" " + scene.id + " "));
        }
        for (HTMLElement tab : Dom.findAll(frame, "nav [value]")) {
            Dom.setAttribute(
                    tab,
                    "aria-pressed",
                    Boolean.toString(tab.getAttribute("value").equals(scene.id)));
        }
        Dom.setAttribute(Dom.find(frame, ".previous"), "aria-disabled", Boolean.toString(place == 0));
        Dom.setAttribute(Dom.find(frame, ".next"), "aria-disabled", Boolean.toString(place == Scenes.IDS.size() - 1));
    }
}
