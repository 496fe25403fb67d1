package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.math.Numbers;
import org.teavm.jso.browser.Window;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLCanvasElement;
import org.teavm.jso.dom.html.HTMLElement;

/** A 2D canvas whose units grow with its text, so that a chart is as easy to read on a projector as on a phone. */
final class Chart {
    private static final double UNITS_PER_EM = 14;

    final CanvasRenderingContext2D pen;
    double width;
    double height;

    private final HTMLCanvasElement canvas;

    Chart(HTMLElement canvas) {
        this.canvas = (HTMLCanvasElement) canvas;
        pen = (CanvasRenderingContext2D) this.canvas.getContext("2d");
    }

    /** Clears it. Returns false if it is not shown. */
    boolean begin() {
        if (canvas.getClientHeight() == 0) {
            return false;
        }
        double ratio = Math.min(Window.current().getDevicePixelRatio(), 2);
        height = Dom.heightInEm(canvas) * UNITS_PER_EM;
        width = height * canvas.getClientWidth() / canvas.getClientHeight();
        canvas.setWidth(Numbers.round(canvas.getClientWidth() * ratio));
        canvas.setHeight(Numbers.round(canvas.getClientHeight() * ratio));
        pen.scale(canvas.getHeight() / height, canvas.getHeight() / height);
        pen.setFont("600 11px system-ui, sans-serif");
        pen.setTextBaseline("middle");
        return true;
    }
}
