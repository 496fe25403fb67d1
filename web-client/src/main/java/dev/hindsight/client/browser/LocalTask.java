package dev.hindsight.client.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.JSProperty;
import org.teavm.jso.typedarrays.Int8Array;

/** Something to start that needs no server. It is a JavaScript object, so that one compiled program can hand it to another. */
@JSClass(transparent = true)
public abstract class LocalTask implements JSObject {
    /** The match that the attributes describe. */
    public static final String ATTRIBUTES = "attributes";

    public static final String PRACTICE = "practice";
    public static final String RANGE = "range";
    public static final String FILE = "file";

    /** The replay that the attribute names. */
    public static final String REPLAY = "replay";

    public static LocalTask of(String kind) {
        return of(kind, null);
    }

    @JSBody(
            params = {"kind", "subject"},
            script = "return {kind: kind, subject: subject};")
    public static native LocalTask of(String kind, @Nullable JSObject subject);

    @JSProperty
    public native String getKind();

    /** With the hero, what the player had when the task was handed over. */
    @JSProperty
    public native String getName();

    @JSProperty
    public native void setName(String name);

    @JSProperty
    public native String getHero();

    @JSProperty
    public native void setHero(String hero);

    /** For {@link #FILE}. */
    @JSProperty("subject")
    public native JSObject getFile();

    /** For {@link #PRACTICE}: a request with the room's settings, as on the wire. */
    @JSProperty("subject")
    public native Int8Array getSettings();
}
