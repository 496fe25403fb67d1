package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.lab.OptionReader;
import java.util.List;
import org.teavm.jso.canvas.CanvasRenderingContext2D;
import org.teavm.jso.dom.html.HTMLElement;

/** One measure of a {@link FeelLog} against time. The markup gives its unit and the least height of its scale. */
final class FeelPlot {
    private static final double MARGIN = 8;
    private static final double AXIS = 46;

    private final Chart chart;
    private final FeelLog.Measure measure;
    private final String unit;
    private final double leastTop;
    private double top;
    private double bottom;

    FeelPlot(HTMLElement canvas, FeelLog.Measure measure) {
        chart = new Chart(canvas);
        this.measure = measure;
        unit = canvas.getAttribute("data-unit");
        leastTop = Dom.number(canvas.getAttribute("data-top"), 1);
    }

    void draw(FeelLog log, int ticksBack) {
        if (!chart.begin()) {
            return;
        }
        int end = Math.max(log.samples.size() - ticksBack, 0);
        List<FeelLog.Sample> shown = log.samples.subList(Math.max(end - FeelLog.SHOWN_TICKS, 0), end);
        fitScale(shown);
        CanvasRenderingContext2D pen = chart.pen;
        pen.setFillStyle("#a9b6cc");
        pen.fillText(OptionReader.toText(top) + unit, 3, MARGIN);
        pen.fillText(OptionReader.toText(bottom) + unit, 3, chart.height - MARGIN);
        for (int index = 1; index < shown.size(); index++) {
            if (shown.get(index).restarted) {
                pen.fillRect(x(index, shown), 0, 1, chart.height);
            }
        }
        drawLine(shown, 1, measure == FeelLog.Measure.POSITION ? "#e6ecf5" : "#ff8a7a", 2.6);
        drawLine(shown, 0, "#2fb8ff", 1.4);
    }

    private void fitScale(List<FeelLog.Sample> shown) {
        top = leastTop;
        for (FeelLog.Sample sample : shown) {
            while (Math.abs(sample.of(measure, 0)) > top || Math.abs(sample.of(measure, 1)) > top) {
                top *= 2;
            }
        }
        bottom = measure == FeelLog.Measure.POSITION ? -top : 0;
    }

    private void drawLine(List<FeelLog.Sample> shown, int line, String colour, double weight) {
        CanvasRenderingContext2D pen = chart.pen;
        pen.setStrokeStyle(colour);
        pen.setLineWidth(weight);
        pen.setLineJoin("round");
        pen.beginPath();
        boolean joined = false;
        for (int index = 0; index < shown.size(); index++) {
            double value = shown.get(index).of(measure, line);
            double y = Numbers.lerp(chart.height - MARGIN, MARGIN, (value - bottom) / (top - bottom));
            if (joined && !shown.get(index).restarted) {
                pen.lineTo(x(index, shown), y);
            } else {
                pen.moveTo(x(index, shown), y);
            }
            joined = !Double.isNaN(value);
        }
        pen.stroke();
    }

    private double x(int index, List<FeelLog.Sample> shown) {
        return chart.width - (shown.size() - index) * (chart.width - AXIS) / FeelLog.SHOWN_TICKS;
    }
}
