package dev.hindsight.client.input;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.settings.Action;
import dev.hindsight.engine.math.Numbers;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The left thumb is a stick that starts wherever it lands. The right thumb looks, also while it holds a button. */
public final class TouchControls {
    private static final double STICK_PIXELS = 48;
    private static final double RADIANS_PER_PIXEL = 0.006;

    private interface PointerEvent extends MouseEvent {
        @JSProperty
        int getPointerId();
    }

    private static final class Finger {
        int x;
        int y;
        boolean steers;

        @Nullable
        Action action;
    }

    private final HTMLElement frame;
    private final HTMLElement stick;
    private final Intent intent;
    private final BooleanSupplier activated;
    private final Map<Integer, Finger> fingers = new HashMap<>();
    private boolean used;

    public TouchControls(HTMLElement frame, Listeners listeners, Intent intent, BooleanSupplier activated) {
        this.activated = activated;
        this.frame = frame;
        this.intent = intent;
        stick = Dom.find(frame, ".stick");
        setUsed(Page.matches("(pointer: coarse)"));
        listeners.on(frame, "pointerdown", this::pressed);
        listeners.on(frame, "pointermove", this::moved);
        listeners.on(frame, "pointerup", this::lifted);
        listeners.on(frame, "pointercancel", this::lifted);
    }

    public boolean isInUse() {
        return used;
    }

    @JSBody(params = "event", script = "return event.pointerType === 'touch';")
    public static native boolean isFinger(Event event);

    private void setUsed(boolean used) {
        this.used = used;
        Dom.setClass(frame, "touching", used);
    }

    private void pressed(PointerEvent event) {
        setUsed(isFinger(event));
        HTMLElement target = Dom.closest(event, ".touch [data-action], canvas.view");
        if (!used || target == null || !intent.isEnabled()) {
            return;
        }
        // Or the browser would follow with mouse events.
        event.preventDefault();
        if (!activated.getAsBoolean()) {
            return;
        }
        // It closes the chat, for which a phone has no Esc.
        Dom.focus(frame);
        Finger finger = new Finger();
        finger.x = event.getClientX();
        finger.y = event.getClientY();
        fingers.put(event.getPointerId(), finger);
        if (target.hasAttribute("data-action")) {
            finger.action = Action.valueOf(target.getAttribute("data-action"));
            intent.set(Intent.Device.TOUCH, finger.action, true);
        } else {
            finger.steers = finger.x - frame.getBoundingClientRect().getLeft() < frame.getClientWidth() * 0.4;
        }
    }

    private void moved(PointerEvent event) {
        Finger finger = fingers.get(event.getPointerId());
        if (finger == null) {
            return;
        }
        double dx = event.getClientX() - finger.x;
        double dy = event.getClientY() - finger.y;
        if (finger.steers) {
            double reach = Math.max(STICK_PIXELS, Numbers.length(dx, dy));
            steer(dx / reach, dy / reach);
        } else {
            intent.look(dx * RADIANS_PER_PIXEL, dy * RADIANS_PER_PIXEL);
            finger.x = event.getClientX();
            finger.y = event.getClientY();
        }
    }

    private void lifted(PointerEvent event) {
        Finger finger = fingers.remove(event.getPointerId());
        if (finger != null && finger.action != null) {
            intent.set(Intent.Device.TOUCH, finger.action, false);
        } else if (finger != null && finger.steers) {
            steer(0, 0);
        }
    }

    private void steer(double right, double down) {
        intent.stick(Intent.Device.TOUCH, -down, right);
        Dom.setVariable(stick, "--x", right);
        Dom.setVariable(stick, "--y", down);
    }
}
