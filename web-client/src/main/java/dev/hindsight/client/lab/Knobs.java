package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.RewindCap;
import dev.hindsight.engine.net.link.Conditions;
import dev.hindsight.lab.scene.Scene;
import dev.hindsight.lab.scene.Setting;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.teavm.jso.dom.html.HTMLElement;

/** The sliders and switches. Each control's name is the attribute or the mechanism that it sets. */
final class Knobs {
    private final HTMLElement frame;

    /** {@code changed} is told whether the change needs a fresh start. */
    Knobs(HTMLElement frame, Listeners listeners, Supplier<Setting> setting, Consumer<Boolean> changed) {
        this.frame = frame;
        for (HTMLElement control : Dom.findAll(frame, ".knobs input, .knobs select")) {
            String name = control.getAttribute("name");
            listeners.on(control, "input", event -> {
                read(setting.get());
                show(setting.get());
                changed.accept(name.equals("link") || name.equals("max-rewind"));
            });
        }
    }

    private void read(Setting setting) {
        read(setting.shooter, "");
        read(setting.target, "target-");
        setting.maxRewindMs = (int) number("max-rewind");
        for (Mechanism mechanism : Mechanism.values()) {
            setting.switches.set(mechanism, isOn(mechanism.id));
        }
    }

    private void read(Conditions link, String prefix) {
        link.roundTripMs = number(prefix + "lag");
        link.jitterMs = number(prefix + "jitter");
        link.lossPercent = number(prefix + "loss");
        link.tcp = Dom.value(control("link")).equals("tcp");
    }

    void show(Setting setting) {
        show(setting.shooter, "");
        show(setting.target, "target-");
        slide("max-rewind", setting.maxRewindMs, " ms");
        Dom.setValue(control("link"), setting.shooter.tcp ? "tcp" : "datagram");
        for (Mechanism mechanism : Mechanism.values()) {
            set(mechanism.id, setting.switches.isOn(mechanism));
        }
    }

    private void show(Conditions link, String prefix) {
        slide(prefix + "lag", link.roundTripMs, " ms");
        slide(prefix + "jitter", link.jitterMs, " ms");
        slide(prefix + "loss", link.lossPercent, "%");
    }

    /** The query of a lab page that opens with these settings. */
    static String query(Scene scene, Setting setting) {
        List<String> off = new ArrayList<>();
        for (Mechanism mechanism : Mechanism.values()) {
            if (!setting.switches.isOn(mechanism)) {
                off.add(mechanism.id);
            }
        }
        return "?scene=" + scene.id + query(setting.shooter, "&") + query(setting.target, "&target-")
                + (setting.shooter.tcp ? "&link=tcp" : "")
                + (setting.maxRewindMs == RewindCap.DEFAULT_MS ? "" : "&max-rewind=" + setting.maxRewindMs)
                + (off.isEmpty() ? "" : "&off=" + String.join(",", off));
    }

    private static String query(Conditions link, String prefix) {
        return prefix + "lag=" + Numbers.round(link.roundTripMs) + prefix + "jitter=" + Numbers.round(link.jitterMs)
                + prefix + "loss=" + Numbers.round(link.lossPercent);
    }

    boolean isOn(String name) {
        return Dom.value(control(name)).equals("true");
    }

    void set(String name, boolean on) {
        Dom.setValue(control(name), on ? "true" : "false");
    }

    private void slide(String name, double value, String unit) {
        Dom.setValue(control(name), Integer.toString(Numbers.round(value)));
        Dom.setText(frame, "[name=" + name + "] + output", Numbers.round(value) + unit);
    }

    private double number(String name) {
        return Dom.number(Dom.value(control(name)), 0);
    }

    private HTMLElement control(String name) {
        return Dom.find(frame, "[name=" + name + "]");
    }
}
