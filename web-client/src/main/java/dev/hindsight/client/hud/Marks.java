package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import org.teavm.jso.JSBody;
import org.teavm.jso.dom.html.HTMLElement;

/** Small things that several views put on their elements. */
public final class Marks {
    private Marks() {}

    public static void side(HTMLElement element, boolean friend) {
        Dom.setClass(element, "friend", friend);
        Dom.setClass(element, "foe", !friend);
    }

    /** Shows an ability's icon, or a star when it has none. */
    public static void icon(HTMLElement holder, String ability) {
        Dom.setAttribute(
                Dom.find(holder, "use"),
                "href",
                exists(holder, "icon-" + ability) ? "#icon-" + ability : "#icon-default");
    }

    /** Puts something at a point of the picture, which runs from -1 to 1. */
    static void place(HTMLElement element, double x, double y) {
        Dom.setVariable(element, "--x", x);
        Dom.setVariable(element, "--y", y);
    }

    /** Minutes and seconds. */
    public static String clock(int seconds) {
        return seconds / 60 + (seconds % 60 < 10 ? ":0" : ":") + seconds % 60;
    }

    public static int secondsOf(double ticks) {
        return Math.max(0, Numbers.ceil(ticks * Ticks.SECONDS));
    }

    @JSBody(
            params = {"inside", "id"},
            script = "return !!inside.getRootNode().getElementById(id);")
    private static native boolean exists(HTMLElement inside, String id);
}
