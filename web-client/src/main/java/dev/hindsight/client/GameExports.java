package dev.hindsight.client;

import dev.hindsight.client.app.GameProgram;
import dev.hindsight.client.app.launch.Edition;
import dev.hindsight.client.browser.Host;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The exports of {@code game.wasm}, for a match that runs in the page. */
public final class GameExports {
    private GameExports() {}

    @JSExport
    public static JSObject start(String kind, Host host) {
        return Handles.of(GameProgram.start(host, Edition::game));
    }
}
