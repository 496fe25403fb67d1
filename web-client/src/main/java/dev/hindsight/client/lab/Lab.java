package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.lab.scene.Experiment;
import dev.hindsight.lab.scene.Setting;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.room.protocol.PlainText;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** A lab whose map has loaded: it joins the controls to the experiment, and the experiment to the views. */
final class Lab {
    /** A slow page runs the lab slowly, and never in leaps. */
    private static final double MAX_FRAME_MS = 100;

    /** How far a frame goes toward the tick that a link names. */
    private static final int CATCH_UP_TICKS = 120;

    /** These change what is shown, and not what happens. */
    private static final List<String> DISPLAY_KNOBS = List.of("overlays", "speed");

    private final HTMLElement frame;
    private final LoadedMap yard;
    private final Panes panes;
    private final TimelineChart timeline;
    private final List<FeelPlot> plots = new ArrayList<>();
    private final Counters counters;
    private final Knobs knobs;
    private final Course course;
    private final LinkBox link;
    private final FollowPanel following;
    private final Visitor visitor;
    private FeelLog feel = new FeelLog();
    private Setting setting;
    private Playhead playhead;
    private boolean paused;
    private boolean restartDue;

    /** The tick of a link, until the run has reached it. */
    private int wantedTick;

    /** What a visitor did cannot be put in a link. */
    private boolean visitorPlayed;

    Lab(Host host, Listeners listeners, Renderer renderer, LoadedMap yard) {

        this.yard = yard;
        frame = host.getFrame();
        HTMLElement element = host.getElement();
        setting = new Setting(name -> element.hasAttribute(name) ? element.getAttribute(name) : null);
        panes = new Panes(frame, renderer, yard.level());
        timeline = new TimelineChart(Dom.find(frame, "canvas.timeline"));
        for (HTMLElement canvas : Dom.findAll(frame, ".plots canvas")) {
            plots.add(new FeelPlot(canvas, FeelLog.Measure.values()[plots.size()]));
        }
        counters = new Counters(frame);
        link = new LinkBox(host, listeners);
        course = new Course(host, listeners, this::choose);
        knobs = new Knobs(frame, listeners, () -> setting, this::change);
        course.show(setting.scene);
        knobs.show(setting);
        playhead = start();
        following = new FollowPanel(frame, listeners, () -> playhead, () -> setPaused(true));
        visitor = new Visitor(frame, listeners, this::experiment, () -> setPaused(false));
        listeners.onClick(frame, ".pause", () -> setPaused(!paused));
        listeners.onClick(frame, ".step", this::step);
        listeners.onClick(frame, ".back", this::stepBack);
        listeners.onClick(frame, ".outage", this::cutOff);
        listeners.onClick(frame, ".restart", () -> restartDue = true);

        wantedTick = (int) setting.number("tick");
        List<String> ignored = new ArrayList<>(setting.ignored);
        if (element.hasAttribute("data-unknown")) {
            ignored.add("The lab has no setting " + PlainText.clean(element.getAttribute("data-unknown"), 100) + ".");
        }
        tellOf(ignored);
    }

    private Experiment experiment() {
        return playhead.triptych.experiment;
    }

    private Playhead start() {
        Triptych triptych = new Triptych(new Experiment(yard, setting));
        panes.fit(triptych);
        return new Playhead(triptych, () -> feel.add(triptych.experiment));
    }

    private void choose(String scene) {
        setting = new Setting(name -> name.equals("scene") ? scene : null);
        feel = new FeelLog();
        course.show(setting.scene);
        knobs.show(setting);
        tellOf(List.of());
        restart();
        setPaused(false);
    }

    /** A change starts the scene afresh, so that the figures describe one setting. A slider may change many times a frame. */
    private void change(String knob, String value) {
        setting = setting.with(knob, value);
        knobs.show(setting);
        tellOf(setting.ignored);
        restartDue |= setting.ignored.isEmpty() && !DISPLAY_KNOBS.contains(knob);
    }

    private void restart() {
        setting = setting.fromStart();
        restartDue = false;
        visitorPlayed = false;
        wantedTick = 0;
        following.close();
        playhead = start();
    }

    private void tellOf(List<String> ignored) {
        Dom.show(Dom.find(frame, ".ignored"), !ignored.isEmpty());
        Dom.setText(frame, ".ignored span", String.join(" ", ignored));
    }

    private void cutOff() {
        playhead.seek(experiment().nowMs());
        experiment().outageTicks.add(experiment().world().tick() + 1);
    }

    void frame(double sinceLastMs) {
        prepare();
        if (wantedTick > 0) {
            catchUp();
        } else if (!paused) {
            playhead.play(Math.min(sinceLastMs, MAX_FRAME_MS) * setting.number("speed"));
        }
        Moment moment = playhead.shown();
        panes.draw(moment, setting.list("overlays"));
        timeline.draw(experiment(), moment.nowMs(), following.followed());
        plots.forEach(plot -> plot.draw(feel, playhead.ticksBack()));
        counters.show(moment);
        following.show(moment);
        Dom.setAttribute(Dom.find(frame, ".back"), "aria-disabled", Boolean.toString(!playhead.canStepBack()));
        link.show(
                wantedTick > 0
                        ? setting
                        : paused && !visitorPlayed
                                ? setting.at(moment.tick(), experiment().outageTicks, following.followedId())
                                : setting.fromStart());
    }

    private void prepare() {
        if (restartDue) {
            restart();
        }
        panes.fit(playhead.triptych);
        visitor.update();
        visitorPlayed |= experiment().visitorShoots;
    }

    private void catchUp() {
        for (int tick = 0; tick < CATCH_UP_TICKS && experiment().world().tick() < wantedTick; tick++) {
            playhead.stepForward();
        }
        if (experiment().world().tick() >= wantedTick) {
            following.restore((int) setting.number("follow"));
            setPaused(true);
            wantedTick = 0;
        }
    }

    void step() {
        prepare();
        setPaused(true);
        playhead.stepForward();
    }

    void stepBack() {
        setPaused(true);
        playhead.stepBack();
    }

    void setPaused(boolean paused) {
        this.paused = paused;
        if (paused) {
            playhead.finishTick();
        }
        Dom.setText(frame, ".pause", paused ? "Play" : "Pause");
    }

    boolean isPaused() {
        return paused;
    }

    void releasePointer() {
        visitor.setInControl(false);
    }

    JsRecord stats() {
        Moment moment = playhead.shown();
        return JsRecord.of(moment.figures())
                .put("scene", setting.scene.id)
                .put("tick", moment.tick())
                .put("lit", panes.isLit());
    }
}
