package dev.hindsight.client;

import dev.hindsight.client.app.GameProgram;
import dev.hindsight.client.app.launch.Edition;
import dev.hindsight.client.browser.Host;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The exports of {@code online.wasm} and {@code online.js}, for a match on a server. */
public final class OnlineExports {
    private OnlineExports() {}

    @JSExport
    public static JSObject start(String kind, Host host) {
        return Handles.of(GameProgram.start(host, Edition::online));
    }
}
