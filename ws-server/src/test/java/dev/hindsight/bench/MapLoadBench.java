package dev.hindsight.bench;

import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;
import java.util.Locale;

/** Loads one generated map in a cold JVM, as a server does at start, and prints a table row. Argument: brushes. */
public final class MapLoadBench {
    private MapLoadBench() {}

    public static void main(String[] args) throws MapException {
        byte[] source = Town.of(Integer.parseInt(args[0]));
        double heapBefore = liveHeapMegabytes();
        long start = System.nanoTime();
        Level level = Level.load("town", source);
        long read = System.nanoTime();
        WalkGraph graph = WalkGraph.of(level);
        long surveyed = System.nanoTime();
        int faces = level.geometry().faces().size();
        long culled = System.nanoTime();
        double heap = liveHeapMegabytes() - heapBefore;
        System.out.printf(
                Locale.ROOT,
                "| %,d | %,d | %,d | %.0f | %.0f | %.0f | %.1f |%n",
                level.brushCount(),
                graph.nodeCount(),
                faces,
                (read - start) / 1e6,
                (surveyed - read) / 1e6,
                (culled - surveyed) / 1e6,
                heap);
    }

    private static double liveHeapMegabytes() {
        System.gc();
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / (double) (1 << 20);
    }
}
