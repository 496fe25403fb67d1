package dev.hindsight.client;

import org.teavm.jso.JSExport;

/** The functions that the compiled module exports, alike in JavaScript and WebAssembly. */
public final class Exports {
    private Exports() {}

    @JSExport
    public static String arithmetic() {
        return ArithmeticCheck.hash();
    }
}
