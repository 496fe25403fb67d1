package dev.hindsight.server.maps;

import dev.hindsight.level.Level;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;

/** Reads maps from disk and from the JAR. */
public final class MapFiles {
    private MapFiles() {}

    public static Level read(Path file) throws IOException, MapException {
        return Level.load(nameOf(file), sourceOf(file));
    }

    /** Reads no more of a file than it takes to see that it is too large. */
    static byte[] sourceOf(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return in.readNBytes(MapLimits.FILE_BYTES + 1);
        }
    }

    public static Level shipped(String name) {
        try (InputStream in = Objects.requireNonNull(MapFiles.class.getResourceAsStream("/maps/" + name + ".map"))) {
            return Level.load(name, in.readAllBytes());
        } catch (IOException | MapException e) {
            throw new IllegalStateException("The shipped map " + name + " does not load", e);
        }
    }

    /** The file's name in lower case, with what does not belong in a URL or a log line replaced. */
    static String nameOf(Path file) {
        String name = String.valueOf(file.getFileName())
                .toLowerCase(Locale.ROOT)
                .replaceFirst("\\.map$", "")
                .replaceAll("[^\\p{L}\\p{N}_.-]", "_");
        return name.isEmpty() ? "map" : name.substring(0, Math.min(name.length(), 32));
    }
}
