package dev.hindsight.client.menu;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Option;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.settings.SettingsStore;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The controls of every setting. A change takes effect at once. */
public final class SettingsPanel {
    private final HTMLElement root;
    private final Settings settings;
    private final Runnable onChange;
    private final List<HTMLElement> keyButtons = new ArrayList<>();
    private @Nullable Action rebinding;
    private boolean ignoreNextClick;

    public SettingsPanel(Panels panels, Listeners listeners, Settings settings, Runnable onChange) {
        this.settings = settings;
        this.onChange = onChange;
        root = panels.find("settings");
        for (Option option : Option.values()) {
            HTMLElement control = control(option);
            control.setAttribute("min", Dom.fixed(option.least, 2));
            control.setAttribute("max", Dom.fixed(option.most, 2));
            listeners.on(control, "input", event -> {
                String value = Dom.value(control);
                settings.set(option, Dom.number(value, value.equals("true") ? 1 : 0));
                SettingsStore.saveOption(settings, option);
                changed();
            });
        }
        for (Action action : Action.values()) {
            HTMLElement button = Dom.addRow(Dom.find(root, ".keys"));
            Dom.setText(button, "span", action.label);
            keyButtons.add(button);
            listeners.on(button, "click", event -> {
                rebinding = ignoreNextClick ? null : action;
                ignoreNextClick = false;
                refresh();
            });
        }
        listeners.on(root, "keydown", (KeyboardEvent event) -> capture(event, event.getCode()));
        listeners.on(root, "mousedown", (MouseEvent event) -> {
            ignoreNextClick = rebinding != null;
            capture(event, "Mouse" + event.getButton());
        });
        listeners.on(root, "contextmenu", Event::preventDefault);
        listeners.onClick(root, ".reset", () -> {
            settings.reset();
            for (Option option : Option.values()) {
                SettingsStore.saveOption(settings, option);
            }
            SettingsStore.saveKeys(settings);
            changed();
        });
        panels.whenOpened("settings", this::refresh);
        SettingsStore.follow(settings, listeners, this::changed);
    }

    private void capture(Event event, String code) {
        if (rebinding != null) {
            event.preventDefault();
            event.stopPropagation();
            settings.bind(rebinding, code);
            rebinding = null;
            SettingsStore.saveKeys(settings);
            changed();
        }
    }

    private void changed() {

        refresh();
        onChange.run();
    }

    private void refresh() {
        for (Option option : Option.values()) {
            HTMLElement control = control(option);
            String type = Dom.attribute(control, "type", "");
            double value = settings.get(option);
            String number = Dom.fixed(value, type.equals("range") && option.most < 10 ? 2 : 0);
            Dom.setValue(control, type.equals("checkbox") ? String.valueOf(value != 0) : number);
            if (type.equals("range")) {
                Dom.setText(root, "[name=" + option.key + "] + output", number);
            }
        }
        for (Action action : Action.values()) {
            Dom.setText(
                    keyButtons.get(action.ordinal()),
                    "kbd",
                    action == rebinding ? "Press a key" : settings.keyName(action));
        }
    }

    private HTMLElement control(Option option) {
        return Dom.find(root, "[name=" + option.key + "]");
    }
}
