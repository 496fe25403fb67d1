package dev.hindsight.client.browser;

import org.teavm.jso.JSBody;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.dom.events.EventListener;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** The event listeners of one element's program, which all go when it is disposed of. */
public final class Listeners {
    private final JSObject abort = newAbortController();

    public <E extends Event> void on(JSObject target, String type, EventListener<E> listener) {
        listen(target, type, listener, false, abort);
    }

    /** Hears the event on its way down, before anything can stop it. */
    public <E extends Event> void before(JSObject target, String type, EventListener<E> listener) {
        listen(target, type, listener, true, abort);
    }

    public void onClick(HTMLElement root, String selector, Runnable action) {
        for (HTMLElement button : Dom.findAll(root, selector)) {
            on(button, "click", event -> action.run());
        }
    }

    public void onEnter(HTMLElement field, Runnable action) {
        on(field, "keydown", (KeyboardEvent event) -> {
            if (event.getKey().equals("Enter") && !Dom.isComposing(event)) {
                // Or the same key would go on to click whatever gets the focus next.
                event.preventDefault();
                action.run();
            }
        });
    }

    public void dispose() {
        abort(abort);
    }

    @JSBody(script = "return new AbortController();")
    private static native JSObject newAbortController();

    @JSBody(
            params = {"target", "type", "listener", "capture", "abort"},
            script =
                    "target.addEventListener(type, listener, {signal: abort.signal, capture: !!capture, passive: false});")
    private static native void listen(
            JSObject target, String type, EventListener<?> listener, boolean capture, JSObject abort);

    @JSBody(params = "abort", script = "abort.abort();")
    private static native void abort(JSObject abort);
}
