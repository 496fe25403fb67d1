package dev.hindsight.client.input;

import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.settings.KeyNames;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.KeyboardEvent;
import org.teavm.jso.dom.html.HTMLElement;

/** Finds out what is printed on the keys: all at once where the browser tells, and elsewhere as each is pressed. */
public final class KeyboardLayout {
    @JSFunctor
    private interface Entry extends JSObject {
        void accept(String character, String code);
    }

    private KeyboardLayout() {}

    public static void watch(HTMLElement frame, Listeners listeners, KeyNames names, Runnable onChange) {
        Entry learn = (character, code) -> {
            if (names.learn(code, capital(character))) {
                onChange.run();
            }
        };
        readLayout(learn);
        listeners.before(frame, "keydown", (KeyboardEvent event) -> {
            if (!event.isShiftKey() && !event.isAltKey() && !event.isCtrlKey()) {
                learn.accept(event.getKey(), event.getCode());
            }
        });
    }

    /** Empty for a script other than Latin, since such keyboards have Latin letters printed on them too. */
    @JSBody(
            params = "character",
            script =
                    "var upper = character.toUpperCase(); return character.charCodeAt(0) > 0x24f ? '' : upper.length === 1 ? upper : character;")
    private static native String capital(String character);

    /** A frame from another origin is refused the layout. */
    @JSBody(
            params = "entry",
            script =
                    "if (navigator.keyboard && navigator.keyboard.getLayoutMap) navigator.keyboard.getLayoutMap().then(function(map) { map.forEach(function(character, code) { entry(character, code); }); }, function() {});")
    private static native void readLayout(Entry entry);
}
