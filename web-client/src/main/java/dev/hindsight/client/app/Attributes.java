package dev.hindsight.client.app;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Page;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.link.Conditions;
import org.teavm.jso.dom.html.HTMLElement;

/** The element's attributes, read when they are needed. */
final class Attributes {
    private static final double MAX_LAG_MS = 2000;
    private static final double MAX_LOSS_PERCENT = 50;

    private final HTMLElement element;

    Attributes(HTMLElement element) {
        this.element = element;
    }

    /** Empty when absent. */
    String text(String name) {
        return Dom.attribute(element, name, "").trim();
    }

    boolean has(String name) {
        return element.hasAttribute(name) && !text(name).equals("false");
    }

    double number(String name, double least, double most, double fallback) {
        return Numbers.clamp(Dom.number(text(name), fallback), least, most);
    }

    /** Whether the element is the whole page, and so may take the focus or reload it. */
    boolean ownsPage() {
        return has("data-page");
    }

    /** An absolute URL that ends in a slash, or an empty string for a room in the page. */
    String server() {
        String url =
                element.hasAttribute("server") ? Page.resolve(text("server").isEmpty() ? "." : text("server"), "") : "";
        return url.isEmpty() || url.endsWith("/") ? url : url + "/";
    }

    Conditions conditions() {
        Conditions conditions = new Conditions();
        conditions.tcp = true;
        conditions.roundTripMs = number("lag", 0, MAX_LAG_MS, 0);
        conditions.jitterMs = number("jitter", 0, MAX_LAG_MS, 0);
        conditions.lossPercent = number("loss", 0, MAX_LOSS_PERCENT, 0);
        return conditions;
    }
}
