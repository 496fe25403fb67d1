package dev.hindsight.client;

import dev.hindsight.client.app.GameProgram;
import dev.hindsight.client.app.launch.Edition;
import dev.hindsight.client.browser.Host;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Program;
import dev.hindsight.client.lab.LabProgram;
import org.teavm.jso.JSExport;
import org.teavm.jso.JSObject;

/** The functions that {@code client.js} and {@code client.wasm} export. They hold everything. */
public final class Exports {
    private Exports() {}

    /** Starts the program of one element. */
    @JSExport
    public static JSObject start(String kind, Host host) {
        Program program = kind.equals("lab") ? new LabProgram(host) : GameProgram.start(host, Edition::whole);
        return Handles.of(program);
    }

    @JSExport
    public static void simulate(JsRecord options, JSObject caller) {
        new SimulateCall((SimulateCall.Caller) caller).start(options);
    }

    @JSExport
    public static String arithmetic() {
        return ArithmeticCheck.hash();
    }
}
