package dev.hindsight.client.input;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.settings.Action;
import dev.hindsight.client.settings.Settings;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.MouseEvent;
import org.teavm.jso.dom.events.WheelEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Mouse look under pointer lock. Where the lock is not to be had, as in a sandboxed frame, dragging looks instead. */
public final class Mouse {
    private static final double RADIANS_PER_PIXEL = 0.0022;
    private static final int MIDDLE_BUTTON = 1;
    private static final int BACK_BUTTON = 3;

    /** A trackpad sends a wheel event for every frame. */
    private static final double WHEEL_GAP_MS = 50;

    @JSFunctor
    private interface Refused extends JSObject {
        void run();
    }

    private final HTMLElement frame;
    private final HTMLElement canvas;
    private final Settings settings;
    private final Intent intent;
    private final Runnable onLost;
    private final SpikeFilter filter = new SpikeFilter();
    private boolean wanted;
    private boolean wasLocked;
    private boolean dragToLook;
    private boolean dragOnly;
    private boolean everLocked;
    private boolean hasPromise;
    private double wheelDueMs;

    /** Calls {@code onLost} when the game wants the pointer and cannot have it for now. */
    public Mouse(HTMLElement canvas, Listeners listeners, Intent intent, Settings settings, Runnable onLost) {
        this.canvas = canvas;
        frame = frameOf(canvas);
        this.settings = settings;
        this.intent = intent;
        this.onLost = onLost;
        listeners.on(canvas, "mousedown", (MouseEvent event) -> button(event, true));
        listeners.on(Window.current(), "mouseup", (MouseEvent event) -> button(event, false));
        listeners.on(canvas, "mousemove", this::moved);
        listeners.on(canvas, "contextmenu", Event::preventDefault);
        listeners.on(canvas, "wheel", this::wheeled);
        listeners.on(canvas.getOwnerDocument(), "pointerlockchange", event -> lockChanged());
        listeners.on(canvas.getOwnerDocument(), "pointerlockerror", event -> {
            if (wanted && !hasPromise) {
                refused();
            }
        });
    }

    /** Does nothing unless a click or a key was recent. */
    public void capture() {
        if (!dragOnly && !wanted && Page.hasGesture()) {
            wanted = true;
            hasPromise = requestLock(canvas, this::refused);
        }
    }

    /** For a view whose controls need the pointer. */
    public void setDragOnly(boolean dragOnly) {
        this.dragOnly = dragOnly;
        if (dragOnly) {
            release();
        }
    }

    public void release() {
        wanted = false;
        if (Dom.hasPointerLock(canvas)) {
            canvas.getOwnerDocument().exitPointerLock();
        }
    }

    public boolean hasControl() {
        return Dom.hasPointerLock(canvas) || dragOnly || (dragToLook && wanted);
    }

    /** The code that a turn of the wheel is bound by, or an empty one for a sideways turn. */
    public static String codeOf(WheelEvent event) {
        return event.getDeltaY() < 0 ? "WheelUp" : event.getDeltaY() > 0 ? "WheelDown" : "";
    }

    public boolean isDragToLook() {
        return dragToLook;
    }

    private void refused() {
        // Browsers refuse the lock for a second or so after Esc. That is no reason to give it up.
        if (!everLocked) {
            dragToLook = true;
        } else if (wanted) {
            wanted = false;
            onLost.run();
        }
    }

    private void lockChanged() {
        boolean locked = Dom.hasPointerLock(canvas);
        if (locked && !wanted) {
            release();
        } else if (wasLocked && !locked && wanted) {
            wanted = false;
            onLost.run();
        }
        everLocked |= locked;
        dragToLook &= !locked;
        wasLocked = locked;
        Dom.setClass(frame, "pointer-locked", locked);
    }

    private void button(MouseEvent event, boolean down) {
        Action action = settings.actionOf("Mouse" + event.getButton());
        // The side buttons go back and forward in the history, and the middle one scrolls.
        boolean browserActs = event.getButton() >= BACK_BUTTON || (event.getButton() == MIDDLE_BUTTON && hasControl());
        if (browserActs && (Dom.hasPointerLock(canvas) || (action != null && Dom.passesThrough(event, frame)))) {
            event.preventDefault();
        }
        if (down && !hasControl()) {
            if (intent.isEnabled()) {
                capture();
            }
        } else if (action != null) {
            intent.set(Intent.Device.DESK, action, down);
        }
    }

    private void wheeled(WheelEvent event) {
        Action action = settings.actionOf(codeOf(event));
        if (Dom.hasPointerLock(canvas) || (action != null && dragToLook && wanted)) {
            event.preventDefault();
            if (action != null && Page.nowMs() >= wheelDueMs) {
                wheelDueMs = Page.nowMs() + WHEEL_GAP_MS;
                intent.set(Intent.Device.DESK, action, true);
                intent.set(Intent.Device.DESK, action, false);
            }
        }
    }

    private void moved(MouseEvent event) {
        if (Dom.hasPointerLock(canvas) || (hasControl() && event.getButtons() != 0)) {
            filter.accept(event.getMovementX(), event.getMovementY());
            intent.look(filter.x * RADIANS_PER_PIXEL, filter.y * RADIANS_PER_PIXEL);
        }
    }

    @JSBody(params = "canvas", script = "return canvas.closest('.frame');")
    private static native HTMLElement frameOf(HTMLElement canvas);

    /**
     * Asks for raw input first, which not every system offers. False if the browser gave no promise, and so tells of a
     * refusal only by an event.
     */
    @JSBody(
            params = {"canvas", "refused"},
            script = """
            var raw;
            try { raw = canvas.requestPointerLock({unadjustedMovement: true}); } catch (failure) { raw = Promise.reject(failure); }
            if (raw) raw.then(null, function() { return canvas.requestPointerLock(); }).then(null, function() { refused(); });
            return !!raw;
            """)
    private static native boolean requestLock(HTMLElement canvas, Refused refused);
}
