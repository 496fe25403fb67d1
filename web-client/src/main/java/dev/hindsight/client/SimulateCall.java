package dev.hindsight.client;

import dev.hindsight.client.browser.Faults;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.browser.Transfers;
import dev.hindsight.game.Game;
import dev.hindsight.lab.simulate.Simulation;
import dev.hindsight.lab.simulate.SimulationOptions;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.room.LoadedMap;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Window;

/** One call of the module's {@code simulate()}. It runs in slices, so that the page stays responsive. */
final class SimulateCall {
    private static final double SLICE_MS = 40;

    /** The loader's side of the call. */
    interface Caller extends JSObject {
        @Nullable
        String assetUrl(String name);

        void resolve(JsRecord report);

        void reject(String message);
    }

    private final Caller caller;

    SimulateCall(Caller caller) {
        this.caller = caller;
    }

    void start(JsRecord given) {
        guarded(() -> {
            for (String key : given.keys()) {
                if (!SimulationOptions.NAMES.contains(key)) {
                    throw new IllegalArgumentException(
                            "There is no option " + key + ". Use " + String.join(", ", SimulationOptions.NAMES) + ".");
                }
            }
            var options = new SimulationOptions(
                    Game.STANDARD, name -> given.text(name, "").isEmpty() ? null : given.text(name, ""));
            String url = caller.assetUrl(options.map + ".map");
            if (url == null) {
                throw new IllegalArgumentException("There is no map called " + options.map + ".");
            }
            Transfers.get(url, MapLimits.FILE_BYTES, (status, map) -> guarded(() -> load(options, status, map)));
        });
    }

    private void load(SimulationOptions options, int status, byte[] map) {
        if (status != Transfers.OK) {
            throw new IllegalStateException("The map " + options.map + " could not be fetched.");
        }
        try {
            runSlice(new Simulation(options, LoadedMap.of(Level.load(options.map, map)), null));
        } catch (MapException fault) {
            caller.reject(fault.describe());
        }
    }

    private void runSlice(Simulation simulation) {
        double untilMs = Page.nowMs() + SLICE_MS;
        while (Page.nowMs() < untilMs) {
            if (simulation.advance(1)) {
                caller.resolve(JsRecord.of(simulation.report()));
                return;
            }
        }
        Window.setTimeout(() -> guarded(() -> runSlice(simulation)), 0);
    }

    private void guarded(Runnable step) {
        Faults.guard(step, fault -> caller.reject(String.valueOf(fault.getMessage())));
    }
}
