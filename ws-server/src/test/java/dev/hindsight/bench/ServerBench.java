package dev.hindsight.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import dev.hindsight.level.Level;
import dev.hindsight.server.RunningJar;
import dev.hindsight.server.Waits;
import dev.hindsight.server.host.MapFiles;
import dev.hindsight.server.load.LoadRun;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** Measures the packaged JAR under the clients of {@code load}, and prints Markdown tables. scripts/bench runs it. */
public final class ServerBench {
    private static final int WARM_SECONDS = Integer.getInteger("warm", 40);
    private static final int SECONDS = Integer.getInteger("seconds", 20);
    private static final int ROOMS = 10;
    private static final String STOLEN = "Taken by the host, %";
    /** As in the systemd unit. Only Linux knows the last flag. */
    private static final List<String> JVM =
            List.of("-XX:+IgnoreUnrecognizedVMOptions", "-Xmx256m", "-XX:+UseSerialGC", "-XX:+UseTransparentHugePages");

    private ServerBench() {}

    public static void main(String[] args) throws Exception {
        List<Integer> numbers = Stream.of(args).skip(1).map(Integer::valueOf).toList();
        switch (args[0]) {
            case "colyseus" -> versusColyseus(numbers.isEmpty() ? 7 : numbers.get(0));
            case "rooms" -> rooms(numbers.isEmpty() ? List.of(1, 5, 10, 20, 30, 40) : numbers);
            case "map-size" -> mapSize();
            case "soak" -> soak(numbers.isEmpty() ? 20 : numbers.get(0));
            default -> throw new IllegalArgumentException("There is no benchmark " + args[0]);
        }
    }

    /** The two take turns, since a shared machine's speed drifts from one minute to the next. */
    private static void versusColyseus(int rounds) throws Exception {
        List<JsonObject> theirs = new ArrayList<>();
        List<Window> ours = new ArrayList<>();
        List<Double> floors = new ArrayList<>();
        for (int round = 0; round < rounds; round++) {
            theirs.add(colyseus());
            try (RunningJar jar = new RunningJar(JVM);
                    LoadRun load = new LoadRun(jar.url, ROOMS, "deathmatch", null)) {
                warmUnder(jar, load);
                ours.add(Window.measure(jar, load, SECONDS, 0));
            }
            floors.add(BareSleeper.lateP99Ms(SECONDS / 2));
            System.out.println(theirs.get(round) + "\n" + ours.get(round) + "\n" + floorText(floors.get(round)) + "\n");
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

    private static void rooms(List<Integer> counts) throws Exception {
        try (RunningJar jar = new RunningJar(JVM, "--max-rooms", "1000")) {
            warm(jar, null);
            double emptyHeap = jar.liveHeapMegabytes();
            header(
                    "Rooms",
                    "CPU ms per room-second",
                    "Mean tick, ms",
                    "Lateness p99, ms",
                    "Snapshots a second",
                    "Starved ticks, %",
                    "Heap per room, MB",
                    STOLEN);
            for (int count : counts) {
                try (LoadRun load = new LoadRun(jar.url, count, "deathmatch", null)) {
                    load.measure(SECONDS / 2, 0);
                    Window window = Window.measure(jar, load, SECONDS, 0);
                    row(
                            count,
                            window.cpuMsPerRoomSecond(),
                            window.meanTickMs(),
                            window.lateP99Ms(),
                            window.clients().snapshotsPerSecond(),
                            window.clients().starvedPercent(),
                            (jar.liveHeapMegabytes() - emptyHeap) / count,
                            window.stolenPercent());
                }
            }
        }
    }

    private static void mapSize() throws Exception {
        Path folder = Files.createTempDirectory("hindsight-maps");
        int arenaBrushes = MapFiles.shipped("arena").brushCount();
        Path town = Files.write(folder.resolve("town.map"), Town.of(10 * arenaBrushes + Town.BRUSHES_PER_BLOCK));
        try (RunningJar jar = new RunningJar(JVM, "--maps", folder.toString())) {
            warm(jar, "town");
            header("Map", "Brushes", "CPU ms per room-second", "Mean tick, ms", "Bytes down");
            for (Level level : List.of(MapFiles.shipped("arena"), MapFiles.read(town))) {
                try (LoadRun load = new LoadRun(jar.url, ROOMS, "deathmatch", level.name())) {
                    load.measure(SECONDS / 2, 0);
                    Window window = Window.measure(jar, load, SECONDS, 0);
                    row(
                            level.name(),
                            level.brushCount(),
                            window.cpuMsPerRoomSecond(),
                            window.meanTickMs(),
                            window.clients().downBytesPerTick());
                }
            }
        } finally {
            Files.delete(town);
            Files.delete(folder);
        }
    }

    /** In each of two rooms, one player leaves and another joins every five seconds. */
    private static void soak(int minutes) throws Exception {
        try (RunningJar jar = new RunningJar(JVM);
                LoadRun load = new LoadRun(jar.url, 2, "deathmatch", null)) {
            header(
                    "Minute",
                    "Live heap, MB",
                    "CPU ms per room-second",
                    "Mean tick, ms",
                    "Snapshots a second",
                    "Kills",
                    "Dropped",
                    STOLEN);
            for (int minute = 2; minute <= minutes; minute += 2) {
                Window window = Window.measure(jar, load, 120, 5);
                row(
                        minute,
                        jar.liveHeapMegabytes(),
                        window.cpuMsPerRoomSecond(),
                        window.meanTickMs(),
                        window.clients().snapshotsPerSecond(),
                        window.clients().kills(),
                        window.clients().dropped(),
                        window.stolenPercent());
            }
        }
    }

    private static void warm(RunningJar jar, String map) throws Exception {
        try (LoadRun load = new LoadRun(jar.url, ROOMS, "deathmatch", map)) {
            warmUnder(jar, load);
        }
        Waits.until("the rooms sleep", () -> jar.metric("rooms") == 0);
    }

    /** The first reading of the metrics makes the JIT compiler redo work, so it must not be the one that starts the clock. */
    private static void warmUnder(RunningJar jar, LoadRun load) throws InterruptedException {
        Window.measure(jar, load, WARM_SECONDS / 4, 0);
        load.measure(WARM_SECONDS - WARM_SECONDS / 4, 0);
    }

    private static void compare(String measure, double theirs, double ours) {
        row(measure, theirs, ours, ours / theirs);
    }

    private static void header(String... titles) {
        System.out.println("| " + String.join(" | ", titles) + " |\n" + "|---".repeat(titles.length) + "|");
    }

    private static void row(Object... cells) {
        List<String> texts = Stream.of(cells)
                .map(cell -> cell instanceof Double number
                        ? String.format(Locale.ROOT, number < 10 ? "%.2f" : "%.1f", number)
                        : cell.toString())
                .toList();
        System.out.println("| " + String.join(" | ", texts) + " |");
    }
}
