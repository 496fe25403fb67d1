package dev.hindsight.bench;

import static dev.hindsight.bench.Setup.JVM;
import static dev.hindsight.bench.Setup.ROOMS;
import static dev.hindsight.bench.Setup.SECONDS;
import static dev.hindsight.bench.Setup.WARM_SECONDS;
import static dev.hindsight.bench.Setup.warmUnder;
import static dev.hindsight.bench.Table.STOLEN;
import static dev.hindsight.bench.Table.header;
import static dev.hindsight.bench.Table.row;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hindsight.server.RunningJar;
import dev.hindsight.server.load.LoadRun;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;

/** Measures Colyseus and Hindsight under the same number of clients, and compares the medians. */
final class VersusColyseus {
    /** A 99th percentile tells of the host, and not of the server, once the host takes a hundredth of the time. */
    private static final double MOST_STOLEN_PERCENT = 1;

    private static final int MOST_TRIES = 3;

    private VersusColyseus() {}

    /** The two take turns, since a shared machine's speed drifts from one minute to the next. */
    static void run(int rounds) throws Exception {
        List<JsonObject> theirs = new ArrayList<>();
        List<Window> ours = new ArrayList<>();
        List<Double> floors = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            theirs.add(undisturbed(
                    VersusColyseus::colyseus, run -> run.get("stolenPct").getAsDouble()));
            ours.add(undisturbed(VersusColyseus::hindsight, Window::stolenPercent));
            floors.add(BareSleeper.lateP99Ms(SECONDS / 2));
            System.out.println(floorText(floors.get(round)) + "\n");
        }
        header("Median of " + rounds + " rounds", "Colyseus", "Hindsight", "Ratio");
        compare("CPU ms per room-second", median(theirs, "cpuMsPerRoomSec"), median(ours, Window::cpuMsPerRoomSecond));
        compare(
                "Tick lateness, p99, ms",
                median(theirs, run -> run.getAsJsonObject("lateMs").get("p99").getAsDouble()),
                median(ours, Window::lateP99Ms));
        compare(
                "Live bytes down per client per tick",
                median(theirs, "bytesDown"),
                median(ours, run -> run.clients().downBytesPerTick()));
        compare(
                "Bytes up per client per tick",
                median(theirs, "bytesUp"),
                median(ours, run -> run.clients().upBytesPerTick()));
        compare(
                "Snapshots a second",
                median(theirs, "patchHz"),
                median(ours, run -> run.clients().snapshotsPerSecond()));
        row(STOLEN, median(theirs, "stolenPct"), median(ours, Window::stolenPercent), "");
        System.out.println("\n" + floorText(median(floors, Double::doubleValue)));
    }

    private static String floorText(double lateMs) {
        return String.format(
                Locale.ROOT, "Lateness p99 of a thread that only sleeps, on the idle machine: %.2f ms", lateMs);
    }

    /** Prints every try, and gives the one from which the host took least. Its figures play no part in the choice. */
    private static <T> T undisturbed(Callable<T> measure, ToDoubleFunction<T> stolenPercent) throws Exception {
        List<T> tries = new ArrayList<>();
        while (tries.size() < MOST_TRIES
                && tries.stream().allMatch(run -> stolenPercent.applyAsDouble(run) > MOST_STOLEN_PERCENT)) {
            T run = measure.call();
            System.out.println(run);
            tries.add(run);
        }
        return Collections.min(tries, Comparator.comparingDouble(stolenPercent));
    }

    private static Window hindsight() throws Exception {
        try (RunningJar jar = new RunningJar(JVM);
                LoadRun load = new LoadRun(jar.url, ROOMS, "deathmatch", null)) {
            warmUnder(jar, load);
            Window window = Window.measure(jar, load, SECONDS, 0);
            // A run with less play in it would look cheaper.
            if (window.clients().dropped() > 0 || window.clients().kills() == 0) {
                throw new IllegalStateException("The Hindsight run lost a client or had no kill: " + window.clients());
            }
            return window;
        }
    }

    private static JsonObject colyseus() throws Exception {
        Process node = new ProcessBuilder(
                        "node", "benchmarks/colyseus/live.js", "" + ROOMS, "owner", "" + WARM_SECONDS, "" + SECONDS)
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
        String report = new String(node.getInputStream().readAllBytes(), UTF_8);
        if (node.waitFor() != 0) {
            throw new IllegalStateException("The Colyseus run failed");
        }
        return JsonParser.parseString(report).getAsJsonObject();
    }

    private static double median(List<JsonObject> runs, String key) {
        return median(runs, run -> run.get(key).getAsDouble());
    }

    private static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
    }

    private static void compare(String measure, double theirs, double ours) {
        row(measure, theirs, ours, ours / theirs);
    }
}
