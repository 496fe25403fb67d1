package dev.hindsight.client;

import dev.hindsight.client.app.GameProgram;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Program;
import dev.hindsight.client.lab.LabProgram;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** The functions that the compiled module exports, alike in JavaScript and WebAssembly. */
public final class Exports {
    private Exports() {}

    @JSFunctor
    private interface Command extends JSObject {
        void run(String command);
    }

    @JSFunctor
    private interface Stats extends JSObject {
        JsRecord read();
    }

    /** Starts the program of one element. */
    @JSExport
    public static JSObject start(String kind, Host host) {
        Program program = kind.equals("lab") ? new LabProgram(host) : GameProgram.start(host);
        return program(program::command, program::stats);
    }

    @JSExport
    public static void simulate(JsRecord options, JSObject caller) {
        new SimulateCall((SimulateCall.Caller) caller).start(options);
    }

    @JSExport
    public static String arithmetic() {
        return ArithmeticCheck.hash();
    }

    @JSBody(
            params = {"command", "stats"},
            script = "return {command: command, stats: stats};")
    private static native JSObject program(Command command, Stats stats);
}
