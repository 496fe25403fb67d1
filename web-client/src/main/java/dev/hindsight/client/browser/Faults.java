package dev.hindsight.client.browser;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;

/** Catches whatever a step throws. In WebAssembly a null or a bad cast is a trap, which only JavaScript can catch. */
public final class Faults {
    @JSFunctor
    private interface Step extends JSObject {
        void run();
    }

    private Faults() {}

    public static void guard(Runnable step, Consumer<RuntimeException> onFault) {
        String trap = trapOf(() -> {
            try {
                step.run();
            } catch (RuntimeException fault) {
                onFault.accept(fault);
            }
        });
        if (trap != null) {
            onFault.accept(new IllegalStateException(trap));
        }
    }

    @JSBody(
            params = "step",
            script = "try { step(); return null; } catch (trap) { console.error(trap); return String(trap); }")
    private static native @Nullable String trapOf(Step step);
}
