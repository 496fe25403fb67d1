package dev.hindsight.client.browser;

import org.jspecify.annotations.Nullable;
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
}
