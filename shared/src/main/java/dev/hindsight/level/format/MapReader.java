package dev.hindsight.level.format;

import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.geometry.Plane;
import dev.hindsight.level.geometry.Polygons;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads the syntax of a map, in the Standard or the Valve 220 format.
 *
 * <pre>
 * map    = entity*
 * entity = { ("key" "value" | brush)* }
 * brush  = { face* }
 * face   = ( x y z ) ( x y z ) ( x y z ) texture alignment
 * </pre>
 *
 * Alignment and surface flags are checked and dropped, since no texture image is drawn.
 */
public final class MapReader {
    private final MapScanner scanner;
    private final Warnings warnings;
    private final Map<String, Texture> textures = new HashMap<>();
    private int brushCount;
    private int faceCount;

    private MapReader(byte[] source, Warnings warnings) {
        scanner = new MapScanner(source);
        this.warnings = warnings;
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
            scanner.expect('{', "to start an entity of a Quake .map file");
            count(entities.size() + 1, MapLimits.ENTITIES, "entities");
            entities.add(entity());
        }
        if (entities.isEmpty()) {
            throw new MapException(0, "the file is empty; expected a Quake .map file");
        }
        return entities;
    }

    private MapEntity entity() throws MapException {
        MapEntity entity = new MapEntity(scanner.line());
        while (!scanner.accept('}')) {
            if (scanner.accept('{')) {
                count(++brushCount, MapLimits.BRUSHES, "brushes");
                entity.brushes.add(brush());
            } else if (scanner.peek() == '"') {
                entity.keys.put(scanner.quoted(), scanner.quoted());
                count(entity.keys.size(), MapLimits.KEYS_PER_ENTITY, "keys in one entity");
            } else {
                throw scanner.unexpected("a quoted key, a brush, or '}' to close the entity of line " + entity.line);
            }
        }
        return entity;
    }

    private MapEntity.Sides brush() throws MapException {
        MapEntity.Sides brush = new MapEntity.Sides(scanner.line(), new ArrayList<>());
        while (!scanner.accept('}')) {
            if (scanner.peek() != '(') {
                throw notAFace(brush.line());
            }
            count(++faceCount, MapLimits.FACES, "faces");
            count(brush.planes().size() + 1, MapLimits.FACES_PER_BRUSH, "faces in one brush");
            face(brush.planes());
        }
        return brush;
    }

    private MapException notAFace(int brushLine) {
        String word = scanner.peekWord();
        if (word.startsWith("patchdef")) {
            return new MapException(
                    scanner.line(), "Quake 3 patches (patchDef) are not supported; replace them with brushes");
        }
        if (word.startsWith("brushdef")) {
            return new MapException(
                    scanner.line(),
                    "Quake 3 brush primitives (brushDef) are not supported; save in the Standard or Valve 220 format");
        }
        return scanner.unexpected("a face, or '}' to close the brush of line " + brushLine);
    }

    private void face(List<Plane> planes) throws MapException {
        int line = scanner.line();
        Plane plane = Plane.through(point(), point(), point(), texture(scanner.textureName()), line);
        skipAlignment();
        if (plane == null) {
            warnings.add(line, "face is left out: its three points lie on one line");
        } else {
            planes.add(plane);
        }
    }

    private Spot point() throws MapException {
        scanner.expect('(', "to start one of a face's three points");
        Spot point = Spot.fromMap(scanner.number(), scanner.number(), scanner.number());
        scanner.expect(')', "after a point's three numbers");
        if (Math.abs(point.x()) + Math.abs(point.y()) + Math.abs(point.z()) > Polygons.HUGE / 2) {
            throw MapException.pastExtent(scanner.line());
        }
        return point;
    }

    private Texture texture(String name) {
        Texture texture = textures.get(name);
        if (texture == null) {
            texture = new Texture(name);
            textures.put(name, texture);
        }
        return texture;
    }

    private void skipAlignment() throws MapException {
        while (scanner.accept('[')) {
            for (int i = 0; i < 4; i++) {
                scanner.number();
            }
            scanner.expect(']', "after a texture axis");
        }
        for (int next = scanner.peek();
                next != '(' && next != '}' && next != '{' && next != MapScanner.END;
                next = scanner.peek()) {
            scanner.number();
        }
    }

    private void count(int count, int limit, String what) throws MapException {
        if (count > limit) {
            throw new MapException(
                    scanner.line(), "the map is past the limit of " + limit + " " + what + "; remove some");
        }
    }
}
