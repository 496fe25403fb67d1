package dev.hindsight.client;

import dev.hindsight.client.app.GameProgram;
import dev.hindsight.client.browser.Host;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The exports of {@code game.wasm}, which holds only what {@code <hindsight-game>} needs, so that a player downloads less. */
public final class GameExports {
    private GameExports() {}

    @JSExport
    public static JSObject start(String kind, Host host) {
        return Handles.of(GameProgram.start(host));
    }
}
