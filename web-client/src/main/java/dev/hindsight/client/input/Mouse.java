package dev.hindsight.client.input;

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
import org.teavm.jso.dom.html.HTMLElement;

/** Mouse look under pointer lock. Where the lock is not to be had, as in a sandboxed frame, dragging looks instead. */
public final class Mouse {
    private static final double RADIANS_PER_PIXEL = 0.0022;

    @JSFunctor
    private interface Refused extends JSObject {
        void run();
    }

    private final HTMLElement canvas;
    private final Intent intent;
    private final Runnable onLost;
    private final SpikeFilter filter = new SpikeFilter();
    private boolean wanted;
    private boolean wasLocked;
    private boolean dragToLook;
    private boolean dragOnly;
    private boolean everLocked;

    /** Calls {@code onLost} when the game wants the pointer and cannot have it for now. */
    public Mouse(HTMLElement canvas, Listeners listeners, Intent intent, Settings settings, Runnable onLost) {
        this.canvas = canvas;
        this.intent = intent;
        this.onLost = onLost;
        listeners.on(canvas, "mousedown", (MouseEvent event) -> button(settings, event, true));
        listeners.on(Window.current(), "mouseup", (MouseEvent event) -> button(settings, event, false));
        listeners.on(canvas, "mousemove", this::moved);
        listeners.on(canvas, "contextmenu", Event::preventDefault);
        listeners.on(canvas, "wheel", event -> {
            if (isLocked(canvas)) {
                event.preventDefault();
            }
        });
        listeners.on(canvas.getOwnerDocument(), "pointerlockchange", event -> lockChanged());
    }

    /** Does nothing unless a click or a key was recent. */
    public void capture() {
        if (!dragOnly && !wanted && Page.hasGesture()) {
            wanted = true;
            requestLock(canvas, this::refused);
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
        if (isLocked(canvas)) {
            canvas.getOwnerDocument().exitPointerLock();
        }
    }

    public boolean hasControl() {
        return isLocked(canvas) || dragOnly || (dragToLook && wanted);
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
        boolean locked = isLocked(canvas);
        if (locked && !wanted) {
            release();
        } else if (wasLocked && !locked && wanted) {
            wanted = false;
            onLost.run();
        }
        everLocked |= locked;
        dragToLook &= !locked;
        wasLocked = locked;
    }

    private void button(Settings settings, MouseEvent event, boolean down) {
        Action action = settings.actionOf("Mouse" + event.getButton());
        if (down && !hasControl()) {
            if (intent.isEnabled()) {
                capture();
            }
        } else if (action != null) {
            intent.set(Intent.Device.DESK, action, down);
        }
    }

    private void moved(MouseEvent event) {
        if (isLocked(canvas) || (hasControl() && event.getButtons() != 0)) {
            filter.accept(event.getMovementX(), event.getMovementY());
            intent.look(filter.x * RADIANS_PER_PIXEL, filter.y * RADIANS_PER_PIXEL);
        }
    }

    @JSBody(params = "canvas", script = "return canvas.getRootNode().pointerLockElement === canvas;")
    private static native boolean isLocked(HTMLElement canvas);

    /** Asks for raw input first, which not every system offers. */
    @JSBody(
            params = {"canvas", "refused"},
            script = """
            function ask(options) { return new Promise(function(resolve) { resolve(canvas.requestPointerLock(options)); }); }
            ask({unadjustedMovement: true}).then(null, function() { return ask(); }).then(null, function() { refused(); });
            """)
    private static native void requestLock(HTMLElement canvas, Refused refused);
}
