package dev.hindsight.server.host;

import dev.hindsight.game.mode.Modes;
import dev.hindsight.level.Level;
import dev.hindsight.level.ShippedMaps;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.room.LoadedMap;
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
    /** Loading a map takes up to this many times its file's size in heap. */
    private static final int HEAP_PER_FILE_BYTE = 12;

    private final Map<String, LoadedMap> maps = new TreeMap<>();

    /** A bad map in the folder is left out with a warning. One with a shipped map's name takes its place. */
    public MapLibrary(@Nullable Path folder) throws IOException {
        ShippedMaps.NAMES.forEach(name -> add(MapFiles.shipped(name)));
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

    Level level(String name) {
        return Objects.requireNonNull(maps.get(name)).level();
    }

    List<LoadedMap> maps() {
        return List.copyOf(maps.values());
    }

    private void addAll(List<Path> files) {
        long heapLeft = Runtime.getRuntime().maxMemory() * 2 / 3;
        for (Path file : files) {
            String name = MapFiles.nameOf(file);
            try {
                long heap = Math.min(Files.size(file), MapLimits.FILE_BYTES) * HEAP_PER_FILE_BYTE;
                if (maps.size() >= MOST_MAPS) {
                    LOG.warn("Map {} is left out: a server offers at most {} maps", name, MOST_MAPS);
                } else if (heap > heapLeft) {
                    LOG.warn("Map {} is left out: it is too large for the memory that is left; raise -Xmx", name);
                } else {
                    Level level = MapFiles.read(file);
                    add(level);
                    heapLeft -= heap;
                    LOG.info(
                            "Map {}: brushes {}, warnings {}",
                            name,
                            level.brushCount(),
                            level.warnings().size());
                }
            } catch (MapException e) {
                LOG.warn("Map {} is left out: {}", name, e.describe());
            } catch (IOException e) {
                LOG.warn("Map {} is left out: its file cannot be read", name);
            } catch (OutOfMemoryError e) {
                // Nothing else runs yet, and all that the map took is garbage now.
                LOG.warn("Map {} is left out: it is too large for the memory that is left; raise -Xmx", name);
            }
        }
    }

    private void add(Level level) {
        maps.put(level.name(), LoadedMap.of(level));
    }
}
