package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.render.Renderer;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.LevelMesh;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.Level;
import java.util.ArrayList;
import java.util.List;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.html.HTMLElement;

/** Draws the three vantages into one canvas, each under its own pane of the markup. */
final class Panes {
    private static final double MAX_PIXEL_RATIO = 2;

    private final Renderer renderer;
    private final LevelMesh mesh;
    private final HTMLElement canvas;
    private final List<HTMLElement> panes;
    private final DrawList list = new DrawList();
    private final List<Tags> tags = new ArrayList<>();

    Panes(HTMLElement frame, Renderer renderer, Level level) {
        this.renderer = renderer;
        mesh = new LevelMesh(level);
        canvas = Dom.find(frame, "canvas.view");
        panes = Dom.findAll(frame, ".pane");
        panes.forEach(pane -> tags.add(new Tags(list.camera)));
    }

    /** Tells each vantage its shape, before it presents anything. */
    void fit(Triptych triptych) {
        for (int index = 0; index < panes.size(); index++) {
            triptych.all.get(index).presentation.viewpoint.aspect = aspectOf(panes.get(index));
        }
    }

    private static double aspectOf(HTMLElement pane) {
        return Math.max(pane.getOffsetWidth(), 1) / (double) Math.max(pane.getOffsetHeight(), 1);
    }

    void draw(Moment moment, List<String> overlays) {
        double ratio = renderer.isAccelerated() ? Math.min(Window.current().getDevicePixelRatio(), MAX_PIXEL_RATIO) : 1;
        renderer.beginFrame(pixels(canvas.getClientWidth(), ratio), pixels(canvas.getClientHeight(), ratio));
        for (int index = 0; index < panes.size(); index++) {
            HTMLElement pane = panes.get(index);
            list.camera.aspect = aspectOf(pane);
            compose(moment.stills().get(index), overlays, tags.get(index));
            renderer.draw(
                    mesh,
                    list,
                    Numbers.round(pane.getOffsetLeft() * ratio),
                    Numbers.round(pane.getOffsetTop() * ratio),
                    pixels(pane.getOffsetWidth(), ratio),
                    pixels(pane.getOffsetHeight(), ratio));
        }
        for (int index = 0; index < panes.size(); index++) {
            Moment.Still still = moment.stills().get(index);
            Dom.setText(panes.get(index), ".note", still.note());
            Dom.setClass(panes.get(index), "aiming", still.firstPerson());
            tags.get(index).showIn(Dom.find(panes.get(index), ".tags"));
        }
    }

    private void compose(Moment.Still still, List<String> overlays, Tags labels) {
        still.list().restoreTo(list);
        labels.clear();
        for (Sketch sketch : still.sketches()) {
            if (sketch.overlay().equals(Sketch.ALWAYS) || overlays.contains(sketch.overlay())) {
                sketch.drawing().accept(list, labels);
            }
        }
    }

    boolean isLit() {
        return mesh.lightmap.isBaked();
    }

    private static int pixels(int cssPixels, double ratio) {
        return Math.max(Numbers.round(cssPixels * ratio), 1);
    }
}
