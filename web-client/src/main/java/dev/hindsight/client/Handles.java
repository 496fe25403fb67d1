package dev.hindsight.client;

import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Program;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Wraps a program in the plain object by which the loader drives it. */
final class Handles {
    private Handles() {}

    @JSFunctor
    private interface Command extends JSObject {
        void run(String command);
    }

    @JSFunctor
    private interface Stats extends JSObject {
        JsRecord read();
    }

    static JSObject of(Program program) {
        return handle(program::command, program::stats);
    }

    @JSBody(
            params = {"command", "stats"},
            script = "return {command: command, stats: stats};")
    private static native JSObject handle(Command command, Stats stats);
}
