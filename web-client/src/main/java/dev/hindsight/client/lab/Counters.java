package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.present.contact.Contact;
import dev.hindsight.lab.scene.Experiment;
import java.util.List;
import org.teavm.jso.dom.html.HTMLElement;

/** The figures under the timeline. The markup names each by its key in the report. */
final class Counters {
    private final List<HTMLElement> cells;

    Counters(HTMLElement frame) {
        cells = Dom.findAll(frame, "[data-count]");
    }

    /** The report's keys, and those that only the lab has. */
    static JsRecord read(Triptych triptych) {
        Experiment experiment = triptych.experiment;
        int[] fates = triptych.shooter.fates;
        int contacts = 0;
        for (int count : fates) {
            contacts += count;
        }
        return JsRecord.of(experiment.measured.report())
                .put("agreedHits", experiment.measured.agreedHits())
                .put("hitsBehindCover", experiment.hitsBehindCover())
                .put("contacts", contacts)
                .put("contactEffects", fates[Contact.Fate.FULL.ordinal()] + fates[Contact.Fate.CHEAP.ordinal()])
                .put("worlds", experiment.target.client.killCam() == null ? 1 : 2);
    }

    void show(Triptych triptych) {
        JsRecord figures = read(triptych);
        for (HTMLElement cell : cells) {
            Dom.setText(cell, figures.text(cell.getAttribute("data-count"), "0"));
        }
    }
}
