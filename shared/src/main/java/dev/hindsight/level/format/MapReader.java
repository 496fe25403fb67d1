package dev.hindsight.level.format;

import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.geometry.Patch;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads the syntax of a map of Quake, Quake 2, Half-Life or Quake 3. {@link ShapeReader} reads its brushes and patches.
 *
 * <pre>
 * map    = entity*
 * entity = { ("key" "value" | shape)* }
 * </pre>
 */
public final class MapReader {
    private final MapScanner scanner;
    private final ShapeReader shapes;
    private final Warnings warnings;

    private MapReader(byte[] source, Warnings warnings) {
        scanner = new MapScanner(source);
        shapes = new ShapeReader(scanner, warnings);
        this.warnings = warnings;
    }

    /** Whether a file starts as a map does, whatever its name. */
    public static boolean startsLikeAMap(byte[] source) {
        MapScanner scanner = new MapScanner(source);
        return scanner.accept('{') && scanner.peek() == '"';
    }

    /** The cells that the map's patches will be cut into. They take far more memory than their text. */
    public static int patchCells(byte[] source) throws MapException {
        int cells = 0;
        for (MapEntity entity : read(source, new Warnings())) {
            for (Patch patch : entity.patches) {
                cells += patch.cellCount();
            }
        }
        return cells;
    }

    public static List<MapEntity> read(byte[] source, Warnings warnings) throws MapException {
        if (source.length > MapLimits.FILE_BYTES) {
            throw new MapException(
                    0, "the file is larger than the limit of " + (MapLimits.FILE_BYTES >> 20) + " MB; remove brushes");
        }
        MapReader reader = new MapReader(source, warnings);
        reader.refuseOtherFormats(source);
        return reader.entities();
    }

    private void refuseOtherFormats(byte[] source) throws MapException {
        String start = scanner.peekWord();
        boolean quakeBsp =
                source.length >= 4 && (source[0] == 29 || source[0] == 30) && source[1] == 0 && source[2] == 0;
        if (quakeBsp
                || start.startsWith("ibsp")
                || start.startsWith("vbsp")
                || start.startsWith("bsp2")
                || start.startsWith("2psb")) {
            throw new MapException(0, "this is a compiled .bsp file; use the .map source that it was made from");
        }
        if (start.startsWith("version")) {
            String format = start.equals("versioninfo") ? "Source VMF" : "Doom 3";
            throw new MapException(
                    scanner.line(), "this is a " + format + " map; save it in the Standard or Valve 220 format");
        }
    }

    private List<MapEntity> entities() throws MapException {
        List<MapEntity> entities = new ArrayList<>();
        while (scanner.peek() != MapScanner.END) {
            int lastClose = scanner.lastTokenLine();
            if (!scanner.accept('{')) {
                throw scanner.unexpected("'{' to start an entity of a Quake .map file");
            }
            int line = scanner.line();
            if (scanner.peek() == '(' && !entities.isEmpty()) {
                throw new MapException(lastClose, "this '}' closes the entity, but a brush follows; delete one '}'");
            }
            scanner.count(entities.size() + 1, MapLimits.ENTITIES, "entities");
            entities.add(entity(line));
        }
        if (entities.isEmpty()) {
            throw new MapException(0, "the file is empty; expected a Quake .map file");
        }
        return entities;
    }

    private MapEntity entity(int line) throws MapException {
        MapEntity entity = new MapEntity(line);
        String close = "'}' to close the entity of line " + line;
        while (!scanner.accept('}')) {
            int lastLine = scanner.lastTokenLine();
            if (scanner.accept('{')) {
                int shapeLine = scanner.line();
                if (scanner.peek() == '"') {
                    throw new MapException(lastLine, "expected " + close + ", but the next entity follows");
                }
                shapes.readInto(entity, shapeLine);
            } else if (scanner.peek() == '"') {
                keys(entity);
            } else if (scanner.peek() == MapScanner.END) {
                throw scanner.missing(close);
            } else {
                throw scanner.unexpected("a quoted key, a brush, or " + close);
            }
        }
        return entity;
    }

    /** A key with no value takes the next key as one, and so on, until the last is left over. The first is the mistake. */
    private void keys(MapEntity entity) throws MapException {
        int firstWithoutValue = 0;
        while (scanner.peek() == '"') {
            String key = scanner.quoted();
            int keyLine = scanner.lastTokenLine();
            if (firstWithoutValue == 0 && scanner.line() > keyLine) {
                firstWithoutValue = keyLine;
            }
            if (firstWithoutValue > 0 && scanner.peek() != '"') {
                throw new MapException(firstWithoutValue, "the key has no value; add one in quotes");
            }
            entity.keys.put(key, scanner.quoted());
            scanner.count(entity.keys.size(), MapLimits.KEYS_PER_ENTITY, "keys in one entity");
        }
        if (firstWithoutValue > 0) {
            warnings.add(firstWithoutValue, "the key takes its value from the next line; check that none is missing");
        }
    }
}
