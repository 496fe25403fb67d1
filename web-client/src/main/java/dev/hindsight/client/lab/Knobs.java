package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.lab.scene.Setting;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.html.HTMLElement;

/** The controls of a setting. Each names its knob, and one knob may have several. They only ever show the setting. */
final class Knobs {
    private final HTMLElement frame;

    /** {@code changed} is given a knob's name and its new text. */
    Knobs(HTMLElement frame, Listeners listeners, Supplier<Setting> setting, BiConsumer<String, String> changed) {
        this.frame = frame;
        for (String type : List.of("input", "change")) {
            listeners.on(frame, type, (Event event) -> {
                HTMLElement control = Dom.closest(event, "[data-knob]");
                // A number is taken once it has been typed in full.
                if (control != null && isA(control, "number") == type.equals("change")) {
                    changed.accept(control.getAttribute("data-knob"), read(control, setting.get()));
                }
            });
        }
    }

    private static String read(HTMLElement control, Setting setting) {
        String knob = control.getAttribute("data-knob");
        String value = Dom.value(control);
        if (!isA(control, "checkbox")) {
            return knob.equals("interpolation") && Dom.number(value, -1) < 0 ? "auto" : value;
        } else if (!control.hasAttribute("data-item")) {
            return value.equals("true") ? "on" : "off";
        }
        List<String> items = setting.list(knob);
        items.remove(control.getAttribute("data-item"));
        if (value.equals("true") != knob.equals("off")) {
            items.add(control.getAttribute("data-item"));
        }
        return String.join(",", items);
    }

    void show(Setting setting) {
        for (HTMLElement control : Dom.findAll(frame, "[data-knob]")) {
            String knob = control.getAttribute("data-knob");
            String text = setting.text(knob);
            if (isA(control, "checkbox")) {
                boolean checked = control.hasAttribute("data-item")
                        ? setting.list(knob).contains(control.getAttribute("data-item")) != knob.equals("off")
                        : setting.isOn(knob);
                text = Boolean.toString(checked);
            } else if (text.equals("auto")) {
                text = isA(control, "range") ? control.getAttribute("min") : "";
            }
            Dom.setValue(control, text);
        }
    }

    private static boolean isA(HTMLElement control, String type) {
        return Dom.attribute(control, "type", "").equals(type);
    }
}
