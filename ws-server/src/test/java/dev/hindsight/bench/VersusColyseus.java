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
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Measures Colyseus and Hindsight under the same number of clients, and compares the medians. */
final class VersusColyseus {
    private VersusColyseus() {}

    /** The two take turns, since a shared machine's speed drifts from one minute to the next. */
    static void run(int rounds) throws Exception {
        List<JsonObject> theirs = new ArrayList<>();
        List<Window> ours = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            theirs.add(colyseus());
            ours.add(hindsight());
            System.out.println(theirs.get(round) + "\n" + ours.get(round) + "\n");
        }
        header("Median of " + rounds + " rounds", "Colyseus", "Hindsight", "Ratio");
        compare("CPU ms per room-second", median(theirs, "cpuMsPerRoomSec"), median(ours, Window::cpuMsPerRoomSecond));
        compare(
                "Gap between snapshots at a client, p99, ms",
                median(theirs, run -> run.getAsJsonObject("gapMs").get("p99").getAsDouble()),
                median(ours, run -> run.clients().snapshotGapP99Ms()));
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
