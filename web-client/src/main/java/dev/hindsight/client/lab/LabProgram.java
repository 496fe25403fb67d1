package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Program;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;
import dev.hindsight.room.LoadedMap;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** The life of {@code <hindsight-lab>}: it loads the map, runs the frames while on screen, and says what went wrong. */
public final class LabProgram implements Program {
    private static final int MAX_MAP_BYTES = 1 << 20;

    private final Host host;
    private final Listeners listeners = new Listeners();
    private final @Nullable Renderer renderer;
    private @Nullable Lab lab;
    private boolean failed;
    private boolean disposed;
    private boolean onScreen = true;
    private boolean startPaused;
    private int animationFrame;
    private int frames;
    private double lastFrameMs;

    public LabProgram(Host host) {
        this.host = host;
        HTMLElement frame = host.getFrame();
        Dom.setClass(
                frame,
                "no-controls",
                Dom.attribute(host.getElement(), "controls", "").equals("none"));
        Dom.setClass(
                frame,
                "no-captions",
                Dom.attribute(host.getElement(), "captions", "").equals("none"));
        renderer = Renderer.open(host, Dom.find(frame, "canvas.view"), listeners, true);
        if (renderer == null) {
            fail(Renderer.UNAVAILABLE);
        } else {
            Transfers.get(Objects.requireNonNull(host.assetUrl("yard.map")), MAX_MAP_BYTES, this::open);
        }
    }

    private void open(int status, byte[] map) {
        if (disposed || renderer == null) {
            return;
        }
        if (status != Transfers.OK) {
            fail("The lab's map could not be fetched. Check your connection, and reload the page.");
            return;
        }
        try {
            lab = new Lab(host, listeners, renderer, LoadedMap.of(Level.load("yard", map)));
            lab.setPaused(startPaused);
            lastFrameMs = Page.nowMs();
            animationFrame = Window.requestAnimationFrame(this::frame);
        } catch (MapException fault) {
            fail("The lab could not start: " + fault.getMessage());
        }
    }

    private void frame(double ignoredTimestamp) {
        double sinceLastMs = Page.nowMs() - lastFrameMs;
        lastFrameMs += sinceLastMs;
        // The first frame is drawn even off screen, so that `ready` always comes.
        if (lab != null && (onScreen || frames == 0)) {
            lab.frame(sinceLastMs);
            if (++frames == 1) {
                host.emit("ready", JsRecord.create());
            }
        }
        animationFrame = Window.requestAnimationFrame(this::frame);
    }

    private void fail(String sentence) {
        failed = true;
        Dom.setClass(host.getFrame(), "failed", true);
        Dom.setText(host.getFrame(), ".message", sentence);
        host.emit("error", JsRecord.create().put("message", sentence));
    }

    @Override
    public void command(String command) {
        switch (command) {
            case "play", "pause" -> {
                startPaused = command.equals("pause");
                if (lab != null) {
                    lab.setPaused(startPaused);
                }
            }
            case "step" -> {
                if (lab != null) {
                    lab.step();
                }
            }
            case "back" -> {
                if (lab != null) {
                    lab.stepBack();
                }
            }
            case "show", "hide" -> onScreen = command.equals("show");
            case "dispose" -> dispose();
            default -> {}
        }
    }

    private void dispose() {
        disposed = true;
        Window.cancelAnimationFrame(animationFrame);
        if (lab != null) {
            lab.releasePointer();
        }
        listeners.dispose();
        if (renderer != null) {
            renderer.dispose();
        }
    }

    @Override
    public JsRecord stats() {
        String state = failed ? "error" : lab == null ? "loading" : lab.isPaused() || !onScreen ? "paused" : "playing";
        return (lab == null ? JsRecord.create() : lab.stats())
                .put("state", state)
                .put("backend", host.getBackend())
                .put("frames", frames);
    }
}
