package dev.hindsight.bench;

import static dev.hindsight.bench.Setup.JVM;
import static dev.hindsight.bench.Setup.ROOMS;
import static dev.hindsight.bench.Setup.SECONDS;
import static dev.hindsight.bench.Setup.warmUnder;
import static dev.hindsight.bench.Table.STOLEN;
import static dev.hindsight.bench.Table.header;
import static dev.hindsight.bench.Table.row;

import dev.hindsight.level.Level;
import dev.hindsight.server.RunningJar;
import dev.hindsight.server.Waits;
import dev.hindsight.server.load.LoadRun;
import dev.hindsight.server.maps.MapFiles;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Measures the packaged JAR under the clients of {@code load}, and prints Markdown tables. scripts/bench runs it. */
public final class ServerBench {
    private ServerBench() {}

    public static void main(String[] args) throws Exception {
        List<Integer> numbers = Stream.of(args).skip(1).map(Integer::valueOf).toList();
        switch (args[0]) {
            case "colyseus" -> VersusColyseus.run(numbers.isEmpty() ? 7 : numbers.get(0));
            case "rooms" -> rooms(numbers.isEmpty() ? List.of(1, 10) : numbers);
            case "spectators" -> SpectatorBench.run();
            case "map-size" -> mapSize();
            case "soak" -> SoakBench.run(numbers.isEmpty() ? 20 : numbers.get(0));
            default -> throw new IllegalArgumentException("There is no benchmark " + args[0]);
        }
    }

    private static void rooms(List<Integer> counts) throws Exception {
        try (RunningJar jar = new RunningJar(JVM, "--max-rooms", "1000")) {
            warm(jar);
            double emptyHeap = jar.liveHeapMegabytes();
            header(
                    "Rooms",
                    "CPU ms per room-second",
                    "Mean tick, ms",
                    "Gap p99, ms",
                    "Snapshots a second",
                    "Starved ticks, %",
                    "Heap per room, MB",
                    STOLEN);
            for (int count : counts) {
                awaitNoMatch(jar);
                try (LoadRun load = new LoadRun(jar.url, count, "deathmatch", null)) {
                    load.measure(SECONDS / 2, 0);
                    Window window = Window.measure(jar, load, SECONDS, 0);
                    row(
                            count,
                            window.cpuMsPerRoomSecond(),
                            window.meanTickMs(),
                            window.clients().snapshotGapP99Ms(),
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
            // On the arena, since clients who leave a large map within a minute are refused it for a while.
            warm(jar);
            header(
                    "Map",
                    "Brushes",
                    "CPU ms per room-second",
                    "Mean tick, ms",
                    "Bytes down",
                    "Heap per room, MB",
                    STOLEN);
            for (Level level : List.of(MapFiles.shipped("arena"), MapFiles.read(town))) {
                awaitNoMatch(jar);
                double emptyHeap = jar.liveHeapMegabytes();
                try (LoadRun load = new LoadRun(jar.url, ROOMS, "deathmatch", level.name())) {
                    load.measure(SECONDS / 2, 0);
                    Window window = Window.measure(jar, load, SECONDS, 0);
                    row(
                            level.name(),
                            level.brushCount(),
                            window.cpuMsPerRoomSecond(),
                            window.meanTickMs(),
                            window.clients().downBytesPerTick(),
                            (jar.liveHeapMegabytes() - emptyHeap) / ROOMS,
                            window.stolenPercent());
                }
            }
        } finally {
            Files.delete(town);
            Files.delete(folder);
        }
    }

    private static void warm(RunningJar jar) throws Exception {
        try (LoadRun load = new LoadRun(jar.url, ROOMS, "deathmatch", null)) {
            warmUnder(jar, load);
        }
        awaitNoMatch(jar);
    }

    /** Matches that linger would use up the server's budget, and the next load would be refused. */
    private static void awaitNoMatch(RunningJar jar) {
        Waits.until("the rooms sleep", () -> jar.metric("rooms") == 0);
    }
}
