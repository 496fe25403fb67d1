package dev.hindsight.client.app.element;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Page;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.link.Conditions;
import org.teavm.jso.dom.html.HTMLElement;

/** The element's attributes, read when they are needed. */
public final class Attributes {
    private static final double MAX_LAG_MS = 2000;
    private static final double MAX_LOSS_PERCENT = 50;

    private final HTMLElement element;

    Attributes(HTMLElement element) {
        this.element = element;
    }

    /** Empty when absent. */
    public String text(String name) {
        return Dom.attribute(element, name, "").trim();
    }

    public boolean has(String name) {
        return element.hasAttribute(name) && !text(name).equals("false");
    }

    public double number(String name, double least, double most, double fallback) {
        return Numbers.clamp(Dom.number(text(name), fallback), least, most);
    }

    /** Whether the element is the whole page, and so may take the focus or reload it. */
    public boolean ownsPage() {
        return has("data-page");
    }

    /** An absolute URL that ends in a slash, or an empty string for a room in the page. */
    public String server() {
        String url =
                element.hasAttribute("server") ? Page.resolve(text("server").isEmpty() ? "." : text("server"), "") : "";
        return url.isEmpty() || url.endsWith("/") ? url : url + "/";
    }

    /** Any value but "websocket" counts as "auto". */
    public boolean allowsDatagrams() {
        return !text("transport").equals("websocket");
    }

    public Conditions conditions() {
        Conditions conditions = new Conditions();
        conditions.roundTripMs = number("lag", 0, MAX_LAG_MS, 0);
        conditions.jitterMs = number("jitter", 0, MAX_LAG_MS, 0);
        conditions.lossPercent = number("loss", 0, MAX_LOSS_PERCENT, 0);
        return conditions;
    }
}
