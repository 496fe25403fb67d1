package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The figures beside the views. The markup names each by its key in the report, and says how to write it. */
final class Counters {
    private final List<HTMLElement> cells;

    Counters(HTMLElement frame) {
        cells = Dom.findAll(frame, "[data-count]");
    }

    void show(Moment moment) {
        for (HTMLElement cell : cells) {
            double value = moment.figures().get(cell.getAttribute("data-count")) instanceof Number number
                    ? number.doubleValue()
                    : 0;
            String unit = Dom.attribute(cell, "data-unit", "");
            int digits = (int) Dom.number(Dom.attribute(cell, "data-digits", ""), 0);
            Dom.setText(
                    cell,
                    unit.equals("%")
                            ? Dom.fixed(100 * value, digits) + unit
                            : (Dom.fixed(value, digits) + " " + unit).trim());
        }
    }
}
