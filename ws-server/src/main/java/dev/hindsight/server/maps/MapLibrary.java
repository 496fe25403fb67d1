package dev.hindsight.server.maps;

import dev.hindsight.bot.nav.WalkGraph;
import dev.hindsight.game.mode.Modes;
import dev.hindsight.level.Level;
import dev.hindsight.level.ShippedMaps;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.format.MapReader;
import dev.hindsight.room.LoadedMap;
import dev.hindsight.server.budget.Heap;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The maps that a server offers. All are loaded at start and shared by its rooms, so no tick ever loads one. */
public final class MapLibrary {
    private static final Logger LOG = LoggerFactory.getLogger(MapLibrary.class);
    private static final int MOST_MAPS = 128;
    /** Reading a map takes up to this many times its file's size in heap. */
    private static final int HEAP_PER_FILE_BYTE = 12;
    /** Two thin brushes, with their faces and bevels. */
    private static final int HEAP_PER_PATCH_CELL = 4000;
    /** A node of the walk graph with eight edges, and its entries in a search. */
    private static final int HEAP_PER_NODE = 430;

    private final Map<String, LoadedMap> maps = new TreeMap<>();

    /** A bad map in the folder is left out with a warning. One with a shipped map's name takes its place. */
    public MapLibrary(@Nullable Path folder) throws IOException {
        ShippedMaps.NAMES.forEach(
                name -> maps.put(name, LoadedMap.of(MapFiles.shipped(name)).asShipped()));
        if (folder != null) {
            try (Stream<Path> files = Files.list(folder)) {
                addAll(files.filter(file ->
                                file.toString().toLowerCase(Locale.ROOT).endsWith(".map") && Files.isRegularFile(file))
                        .sorted()
                        .toList());
            }
        }
    }

    public List<String> names() {
        return List.copyOf(maps.keySet());
    }

    /** The first is the map's default. */
    public List<String> modesOf(String name) {
        return Modes.STANDARD.playableOn(level(name)).ids();
    }

    public Level level(String name) {
        return Objects.requireNonNull(maps.get(name)).level();
    }

    /** What each client that joins is sent. */
    public int packedBytes(String name) {
        return Objects.requireNonNull(maps.get(name)).packedMap().length;
    }

    public List<LoadedMap> maps() {
        return List.copyOf(maps.values());
    }

    private void addAll(List<Path> files) {
        for (Path file : files) {
            String name = MapFiles.nameOf(file);
            try {
                if (maps.size() >= MOST_MAPS) {
                    LOG.warn("Map {} is left out: a server offers at most {} maps", name, MOST_MAPS);
                } else if (!add(file)) {
                    LOG.warn("Map {} is left out: it is too large for the memory that is left; raise -Xmx", name);
                }
            } catch (MapException e) {
                LOG.warn("Map {} is left out: {}", name, e.describe());
            } catch (IOException e) {
                LOG.warn("Map {} is left out: its file cannot be read", name);
            }
        }
    }

    /** False if it does not fit. Each step is checked beforehand, since a JVM may be set to exit when memory runs out. */
    private boolean add(Path file) throws IOException, MapException {
        long readingBytes = Math.min(Files.size(file), MapLimits.FILE_BYTES) * HEAP_PER_FILE_BYTE;
        if (Heap.leftOf(Heap.WHILE_READING_A_MAP, readingBytes) < readingBytes) {
            return false;
        }
        byte[] source = MapFiles.sourceOf(file);
        long withPatches = readingBytes + (long) MapReader.patchCells(source) * HEAP_PER_PATCH_CELL;
        if (withPatches > readingBytes && Heap.leftOf(Heap.WHILE_READING_A_MAP, withPatches) < withPatches) {
            return false;
        }
        Level level = Level.load(MapFiles.nameOf(file), source);
        long graphBytes = Heap.leftOf(Heap.FOR_MAPS, (long) WalkGraph.MOST_NODES * HEAP_PER_NODE);
        WalkGraph graph = WalkGraph.ofAtMost(level, (int) Math.min(graphBytes / HEAP_PER_NODE, WalkGraph.MOST_NODES));
        if (graph == null) {
            return false;
        }
        LoadedMap map = LoadedMap.of(level, graph);
        if (Heap.leftOf(Heap.FOR_MAPS, 0) < 0) {
            return false;
        }
        maps.put(level.name(), map);
        LOG.info(
                "Map {}: brushes {}, warnings {}",
                level.name(),
                level.brushCount(),
                level.warnings().size());
        return true;
    }
}
