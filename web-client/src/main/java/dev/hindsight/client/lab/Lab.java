package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.lab.OptionReader;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.scene.Scene;
import dev.hindsight.lab.scene.Scenes;
import dev.hindsight.lab.scene.Setting;
import dev.hindsight.room.LoadedMap;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** A lab whose map has loaded: its scene, its controls and its clock. */
final class Lab {
    /** A slow page runs the lab slowly, and never in leaps. */
    private static final double MAX_FRAME_MS = 100;

    private static final double OUTAGE_MS = 300;
    private static final int DISPLAY_HZ = 60;
    private static final int MAX_DISPLAY_HZ = 400;

    private final Host host;
    private final HTMLElement frame;
    private final LoadedMap yard;
    private final Overlays overlays = new Overlays();
    private final Panes panes;
    private final TimelineChart timeline;
    private final Counters counters;
    private final Knobs knobs;
    private final Visitor visitor;
    private Triptych triptych;
    private boolean paused;

    /** Throws IllegalArgumentException, with a sentence, if an attribute is bad. */
    Lab(Host host, Listeners listeners, Renderer renderer, LoadedMap yard) {
        this.host = host;
        this.yard = yard;
        frame = host.getFrame();
        Function<String, @Nullable String> attributes =
                name -> host.getElement().hasAttribute(name) ? host.getElement().getAttribute(name) : null;
        Scene scene = Scenes.named(new OptionReader(attributes).choice("scene", Scenes.IDS));
        triptych = new Triptych(new Experiment(yard, scene, new Setting(scene, attributes)), overlays);
        panes = new Panes(frame, renderer, yard.level());
        timeline = new TimelineChart(Dom.find(frame, "canvas.timeline"));
        counters = new Counters(frame);
        knobs = new Knobs(frame, listeners, () -> triptych.experiment.setting, this::settingChanged);
        visitor = new Visitor(frame, listeners, () -> triptych.experiment);

        listeners.onClick(frame, ".pause", () -> setPaused(!paused));
        listeners.onClick(frame, ".step", this::step);
        listeners.onClick(frame, ".outage", () -> triptych.experiment.cutOff(OUTAGE_MS));
        listeners.onClick(frame, ".restart", () -> settingChanged(true));
        listeners.onClick(frame, ".copy", () -> Page.copy(Dom.find(frame, ".link")));
        for (String id : Scenes.IDS) {
            listeners.onClick(frame, "nav [value=" + id + "]", () -> choose(Scenes.named(id)));
        }
        introduce(scene);
    }

    private void choose(Scene scene) {
        triptych = new Triptych(new Experiment(yard, scene, new Setting(scene, name -> null)), overlays);
        introduce(scene);
        setPaused(false);
    }

    private void introduce(Scene scene) {
        for (HTMLElement part : Dom.findAll(frame, "[data-scenes]")) {
            Dom.show(part, (" " + part.getAttribute("data-scenes") + " ").contains(" " + scene.id + " "));
        }
        for (HTMLElement tab : Dom.findAll(frame, "nav button")) {
            Dom.setAttribute(tab, "aria-pressed", tab.getAttribute("value").equals(scene.id) ? "true" : "false");
        }
        String shown = Dom.find(frame, "article[data-scenes=" + scene.id + "]").getAttribute("data-overlays");
        for (String overlay : List.of("ghosts", "boxes", "ray")) {
            knobs.set(overlay, shown.contains(overlay));
        }
        knobs.set("contacts", true);
        knobs.show(triptych.experiment.setting);
        settingChanged(false);
    }

    private void settingChanged(boolean restart) {
        Experiment experiment = triptych.experiment;
        if (restart) {
            triptych = new Triptych(new Experiment(yard, experiment.scene, experiment.setting), overlays);
        }
        overlays.ghosts = knobs.isOn("ghosts");
        overlays.boxes = knobs.isOn("boxes");
        overlays.rewound = knobs.isOn("ray");
        triptych.contactRules = knobs.isOn("contacts");
        Dom.setValue(
                Dom.find(frame, ".link"),
                host.getBase() + "lab.html" + Knobs.query(experiment.scene, experiment.setting));
        // A new vantage has nothing to show until each machine has drawn once.
        if (triptych.server.note.isEmpty()) {
            advance(2 * Ticks.MS);
        }
    }

    void frame(double sinceLastMs) {
        double speed = Dom.number(Dom.value(Dom.find(frame, "[name=speed]")), 1);
        // In slow motion the clients draw more often, so that the picture stays smooth.
        triptych.experiment.shooter.displayHz = Math.min(DISPLAY_HZ / speed, MAX_DISPLAY_HZ);
        triptych.experiment.target.displayHz = triptych.experiment.shooter.displayHz;
        if (!paused) {
            advance(Math.min(sinceLastMs, MAX_FRAME_MS) * speed);
        }
        panes.draw(triptych);
        timeline.draw(triptych.experiment);
        counters.show(triptych);
    }

    private void advance(double ms) {
        panes.fit(triptych);
        visitor.update();
        triptych.experiment.advance(ms);
    }

    void step() {
        setPaused(true);
        advance(Ticks.MS);
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        Dom.setText(frame, ".pause", paused ? "Play" : "Pause");
    }

    boolean isPaused() {
        return paused;
    }

    void releasePointer() {
        visitor.setInControl(false);
    }

    JsRecord stats() {
        return Counters.read(triptych)
                .put("scene", triptych.experiment.scene.id)
                .put("tick", triptych.experiment.world().tick())
                .put("lit", panes.isLit());
    }
}
