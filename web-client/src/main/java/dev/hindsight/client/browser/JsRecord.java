package dev.hindsight.client.browser;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSClass;
import org.teavm.jso.JSObject;
import org.teavm.jso.typedarrays.Int8Array;

/** A plain JavaScript object. Its readers fall back on a default, since storage and pages may hold anything. */
@JSClass(transparent = true)
public abstract class JsRecord implements JSObject {
    @JSBody(script = "return {};")
    public static native JsRecord create();

    /** An empty record unless the text is a JSON object. */
    @JSBody(
            params = "json",
            script =
                    "try { var parsed = JSON.parse(json); return parsed && typeof parsed === 'object' ? parsed : {}; } catch (failure) { return {}; }")
    public static native JsRecord parse(String json);

    public static JsRecord parse(byte[] json) {
        return parse(decode(Int8Array.copyFromJavaArray(json)));
    }

    /** The browser's decoder, since Java's charsets would add to the download. */
    @JSBody(params = "utf8", script = "return new TextDecoder().decode(utf8);")
    private static native String decode(Int8Array utf8);

    /** Copies a map whose values are numbers, strings, null or more such maps. */
    public static JsRecord of(Map<?, ? extends @Nullable Object> map) {
        JsRecord copy = create();
        for (var entry : map.entrySet()) {
            String key = (String) entry.getKey();
            if (entry.getValue() instanceof Number number) {
                copy.put(key, number.doubleValue());
            } else if (entry.getValue() instanceof Map<?, ?> inner) {
                copy.putRecord(key, of(inner));
            } else {
                copy.put(key, (String) entry.getValue());
            }
        }
        return copy;
    }

    @JSBody(
            params = {"key", "value"},
            script = "this[key] = value;")
    private native void putRecord(String key, JsRecord value);

    /** The objects of a JSON array; none if it is anything else. */
    public static List<JsRecord> parseList(byte[] json) {
        JsRecord array = parse(json);
        List<JsRecord> records = new ArrayList<>();
        for (int index = 0; index < array.length(); index++) {
            records.add(array.at(index));
        }
        return records;
    }

    @JSBody(script = "return Array.isArray(this) ? this.length : 0;")
    private native int length();

    @JSBody(params = "index", script = "return Object(this[index]);")
    private native JsRecord at(int index);

    @JSBody(script = "return JSON.stringify(this);")
    public native String toJson();

    @JSBody(script = "return Object.keys(this);")
    public native String[] keys();

    @JSBody(
            params = {"key", "value"},
            script = "this[key] = value; return this;")
    public native JsRecord put(String key, @Nullable String value);

    @JSBody(
            params = {"key", "value"},
            script = "this[key] = value; return this;")
    public native JsRecord put(String key, double value);

    @JSBody(
            params = {"key", "value"},
            script = "this[key] = !!value; return this;")
    public native JsRecord put(String key, boolean value);

    @JSBody(
            params = {"key", "x", "y", "z"},
            script = "this[key] = [x, y, z]; return this;")
    public native JsRecord put(String key, double x, double y, double z);

    /** Adds a text to the array under a key. */
    @JSBody(
            params = {"key", "text"},
            script = "(this[key] = this[key] || []).push(text);")
    public native void append(String key, String text);

    @JSBody(
            params = {"key", "fallback"},
            script = "var value = this[key]; return value === undefined || value === null ? fallback : String(value);")
    public native String text(String key, String fallback);

    @JSBody(
            params = {"key", "fallback"},
            script = "return Number.isFinite(this[key]) ? this[key] : fallback;")
    public native double number(String key, double fallback);

    /** Whether the key holds an array with this text in it. */
    @JSBody(
            params = {"key", "text"},
            script = "return Array.isArray(this[key]) && this[key].includes(text);")
    public native boolean lists(String key, String text);
}
