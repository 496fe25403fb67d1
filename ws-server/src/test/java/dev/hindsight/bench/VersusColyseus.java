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
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.server.RunningJar;
import dev.hindsight.server.load.LoadRun;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Measures Colyseus and Hindsight under the same number of clients, and compares the medians. */
final class VersusColyseus {
    private record Measure(String title, ToDoubleFunction<JsonObject> theirs, ToDoubleFunction<Window> ours) {
        Measure(String title, String theirKey, ToDoubleFunction<Window> ours) {
            this(title, run -> run.get(theirKey).getAsDouble(), ours);
        }
    }

    private static final List<Measure> MEASURES = List.of(
            new Measure("CPU ms per room-second", "cpuMsPerRoomSec", Window::cpuMsPerRoomSecond),
            new Measure(
                    "Gap between snapshots at a client, p99, ms",
                    run -> run.getAsJsonObject("gapMs").get("p99").getAsDouble(),
                    run -> run.clients().snapshotGapP99Ms()),
            new Measure(
                    "Bytes down per client per tick, with kill cams",
                    "bytesDown",
                    run -> run.clients().downBytesPerTick() + run.clients().reelBytesPerTick()),
            new Measure(
                    "Bytes up per client per tick",
                    "bytesUp",
                    run -> run.clients().upBytesPerTick()),
            new Measure("Snapshots a second", "patchHz", run -> run.clients().snapshotsPerSecond()),
            new Measure(STOLEN, "stolenPct", Window::stolenPercent));

    private VersusColyseus() {}

    /** They take turns, since a shared machine's speed drifts from one minute to the next. */
    static void run(int rounds) throws Exception {
        List<JsonObject> theirs = new ArrayList<>();
        List<Window> sockets = new ArrayList<>();
        List<Window> datagrams = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            theirs.add(colyseus());
            sockets.add(hindsight(false));
            datagrams.add(hindsight(true));
            System.out.println(theirs.get(round) + "\n" + sockets.get(round) + "\n" + datagrams.get(round) + "\n");
        }
        header("Median of " + rounds + " rounds", "Colyseus", "WebSocket", "Datagrams");
        for (Measure measure : MEASURES) {
            row(
                    measure.title(),
                    median(theirs, measure.theirs()),
                    median(sockets, measure.ours()),
                    median(datagrams, measure.ours()));
        }
    }

    private static Window hindsight(boolean overDatagrams) throws Exception {
        try (RunningJar jar = new RunningJar(JVM, "--max-udp-players", "" + ROOMS * Ids.SEATS);
                LoadRun load = new LoadRun(jar.url, ROOMS, "deathmatch", null, overDatagrams)) {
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

    private static <T> double median(List<T> runs, ToDoubleFunction<T> figure) {
        return runs.stream().mapToDouble(figure).sorted().toArray()[runs.size() / 2];
    }
}
