package dev.hindsight.client.lab;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.lab.scene.Setting;
import org.teavm.jso.dom.html.HTMLElement;

/** The link to what is on screen. The element's {@code change} event carries its query, for the address bar. */
final class LinkBox {
    private final Host host;
    private final HTMLElement field;
    private final HTMLElement button;
    private String query = "";

    LinkBox(Host host, Listeners listeners) {
        this.host = host;
        field = Dom.find(host.getFrame(), ".link");
        button = Dom.find(host.getFrame(), ".copy");
        // The npm package has no page to link to.
        Dom.showAll(host.getFrame(), ".link, .copy", !host.getBase().isEmpty());
        listeners.on(button, "click", event -> {
            Page.copy(field);
            Dom.setText(button, "Copied");
        });
    }

    void show(Setting setting) {
        String shown = setting.query();
        if (!shown.equals(query)) {
            query = shown;
            Dom.setValue(field, host.getBase() + "lab.html" + query);
            Dom.setText(button, "Copy link");
            host.emit("change", JsRecord.create().put("query", query));
        }
    }
}
