package dev.hindsight.client.browser;

import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.dom.events.Event;
import org.teavm.jso.typedarrays.Int8Array;

/** Bytes into and out of the page: downloads, requests and the user's own files. */
public final class Transfers {
    private Transfers() {}

    /** Gets the status, which is 0 when nothing answered and 413 when the body was over the limit, and the body. */
    @JSFunctor
    private interface Answer extends JSObject {
        void accept(int status, Int8Array body);
    }

    /** The outcome of a request. The status is 0 when nothing answered. */
    public interface Outcome {
        void accept(int status, byte[] body);
    }

    public static final int OK = 200;
    public static final int TOO_LARGE = 413;

    public static void get(String url, int maxBytes, Outcome outcome) {
        request(url, null, maxBytes, (status, body) -> outcome.accept(status, body.copyToJavaArray()));
    }

    public static void post(String url, JsRecord json, int maxBytes, Outcome outcome) {
        request(url, json.toJson(), maxBytes, (status, body) -> outcome.accept(status, body.copyToJavaArray()));
    }

    /** The file of a drop, or of a change to a file input. */
    @JSBody(params = "event", script = "return (event.dataTransfer || event.target).files[0] || null;")
    public static native @Nullable JSObject fileOf(Event event);

    @JSBody(params = "file", script = "return file.name;")
    public static native String nameOf(JSObject file);

    public static void read(JSObject file, int maxBytes, Outcome outcome) {
        readFile(file, maxBytes, (status, body) -> outcome.accept(status, body.copyToJavaArray()));
    }

    public static void save(String name, byte[] content) {
        saveFile(name, Int8Array.copyFromJavaArray(content));
    }

    @JSBody(
            params = {"url", "json", "limit", "answer"},
            script = """
            var options = json === null ? {} : {method: 'POST', body: json, headers: {'Content-Type': 'application/json'}};
            fetch(url, options).then(function(response) {
              var reader = response.body.getReader(), pieces = [], length = 0;
              function next(piece) {
                if (piece.done) return new Blob(pieces).arrayBuffer().then(function(body) { return [response.status, body]; });
                length += piece.value.length;
                if (length > limit) { reader.cancel(); return [413, 0]; }
                pieces.push(piece.value);
                return reader.read().then(next);
              }
              return reader.read().then(next);
            }).then(function(result) { answer(result[0], new Int8Array(result[1])); }, function() { answer(0, new Int8Array(0)); });
            """)
    private static native void request(String url, @Nullable String json, int limit, Answer answer);

    @JSBody(
            params = {"file", "limit", "answer"},
            script = """
            if (file.size > limit) { answer(413, new Int8Array(0)); return; }
            file.arrayBuffer().then(function(body) { answer(200, new Int8Array(body)); }, function() { answer(0, new Int8Array(0)); });
            """)
    private static native void readFile(JSObject file, int limit, Answer answer);

    @JSBody(
            params = {"name", "content"},
            script = """
            var link = document.createElement('a');
            link.href = URL.createObjectURL(new Blob([content]));
            link.download = name;
            link.click();
            setTimeout(function() { URL.revokeObjectURL(link.href); }, 60000);
            """)
    private static native void saveFile(String name, Int8Array content);
}
