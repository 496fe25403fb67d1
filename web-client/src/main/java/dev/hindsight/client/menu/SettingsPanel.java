package dev.hindsight.client.menu;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.settings.Option;
import dev.hindsight.client.settings.Settings;
import dev.hindsight.client.settings.SettingsStore;
import org.teavm.jso.dom.html.HTMLElement;

/** The controls of every setting. A change takes effect at once. */
public final class SettingsPanel {
    private final HTMLElement root;
    private final Settings settings;
    private final Runnable onChange;
    private final KeyList keys;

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
        keys = new KeyList(root, listeners, settings, onChange);
        listeners.onClick(root, ".reset", () -> askToReset(true));
        listeners.onClick(root, ".keep", () -> askToReset(false));
        listeners.onClick(root, ".confirm-reset", () -> {
            SettingsStore.reset(settings);
            askToReset(false);
            changed();
        });
        panels.whenOpened("settings", () -> {
            showQuestion(false);
            refresh();
        });
        SettingsStore.follow(settings, listeners, this::changed);
    }

    private void askToReset(boolean asking) {
        showQuestion(asking);
        Dom.focus(Dom.find(root, asking ? ".keep" : ".reset"));
    }

    private void showQuestion(boolean shown) {
        Dom.showAll(root, ".question", shown);
        Dom.showAll(root, ".closing", !shown);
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
        keys.refresh();
    }

    private HTMLElement control(Option option) {
        return Dom.find(root, "[name=" + option.key + "]");
    }
}
