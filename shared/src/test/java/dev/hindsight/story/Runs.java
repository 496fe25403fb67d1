package dev.hindsight.story;

import dev.hindsight.engine.replay.ReplaySink;
import dev.hindsight.game.Game;
import dev.hindsight.lab.simulate.Simulation;
import dev.hindsight.lab.simulate.SimulationOptions;
import dev.hindsight.room.LoadedMap;
import java.util.HashMap;
import java.util.Map;

/** Runs {@code simulate} from options written as {@code "scenario=range rtt=60"}. */
public final class Runs {
    public record Report(Map<String, Object> keys) {
        public double of(String key) {
            return ((Number) keys.get(key)).doubleValue();
        }

        public double share(String key, String whole) {
            return of(key) / of(whole);
        }
    }

    private Runs() {}

    public static Report simulate(String options) {
        return simulate(Game.STANDARD, options, null);
    }

    public static Report simulate(Game game, String text, ReplaySink sink) {
        SimulationOptions options = options(game, text);
        LoadedMap loadedMap = options.map.equals("foundry") ? Yards.FOUNDRY : Yards.ARENA;
        return new Report(new Simulation(options, loadedMap, sink).run());
    }

    public static SimulationOptions options(Game game, String text) {
        Map<String, String> options = new HashMap<>();
        for (String pair : text.split(" ", -1)) {
            options.put(pair.substring(0, pair.indexOf('=')), pair.substring(pair.indexOf('=') + 1));
        }
        return new SimulationOptions(game, options::get);
    }
}
