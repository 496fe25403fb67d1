package dev.hindsight.client.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.dom.html.HTMLElement;

/** What the loader hands to the program of one element. */
public interface Host extends JSObject {
    /** The custom element itself, which carries the attributes. */
    @JSProperty
    HTMLElement getElement();

    /** The root of the element's markup, inside its shadow tree. */
    @JSProperty
    HTMLElement getFrame();

    @JSProperty
    String getBackend();

    /** The URL of the folder that holds the pages. Empty in the npm package, which has none. */
    @JSProperty
    String getBase();

    /** A shader or a view, by its file name. */
    String text(String name);

    @Nullable
    String assetUrl(String name);

    void emit(String type, JSObject detail);

    /** What the program before this one handed over, if there was one. */
    @JSProperty
    @Nullable
    LocalTask getTask();

    /** Downloads another compiled program, while this one runs on. */
    void fetchProgram(String name, Fetched then);

    /** Disposes of this program, once its present call has returned, and starts the one that was fetched. */
    void switchProgram(LocalTask task);

    @JSFunctor
    interface Fetched extends JSObject {
        void accept(boolean fetched);
    }
}
