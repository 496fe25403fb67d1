package dev.hindsight.level.format;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.geometry.Markings;
import dev.hindsight.level.geometry.Patch;
import dev.hindsight.level.geometry.Plane;
import dev.hindsight.level.geometry.Polygons;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Texture;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads the brushes and patches of a map.
 *
 * <pre>
 * shape  = { face* } | { brushDef { face* } } | { patchDef2 { texture ( rows columns ... ) ( row* ) } }
 * face   = point point point texture alignment [flags]     Standard and Valve 220
 *        | point point point matrix texture [flags]        in a brushDef
 * flags  = contents surface value
 * row    = ( ( x y z s t )* )
 * </pre>
 *
 * Alignment is checked and dropped, since no texture image is drawn. So are surface flags, whose bits differ by game.
 */
final class ShapeReader {
    private static final int FLAG_NUMBERS = 3;

    private final MapScanner scanner;
    private final Warnings warnings;
    private final Map<String, Texture> textures = new HashMap<>();
    private int shapeCount;
    private int faceCount;
    private int cellCount;

    ShapeReader(MapScanner scanner, Warnings warnings) {
        this.scanner = scanner;
        this.warnings = warnings;
    }

    /** Reads on from the opening brace, which is on that line. */
    void readInto(MapEntity entity, int line) throws MapException {
        scanner.count(++shapeCount, MapLimits.BRUSHES, "brushes");
        boolean patch = scanner.acceptWord("patchdef2") || scanner.acceptWord("patchdef3");
        if (patch || scanner.acceptWord("brushdef")) {
            scanner.expect('{', "to start its body");
            if (patch) {
                patch(entity, line);
            } else {
                entity.brushes.add(brush(line, true));
            }
            scanner.expect('}', "to close the " + (patch ? "patch" : "brush") + " of line " + line);
        } else {
            entity.brushes.add(brush(line, false));
        }
    }

    private MapEntity.Sides brush(int line, boolean primitive) throws MapException {
        MapEntity.Sides brush = new MapEntity.Sides(line, new ArrayList<>());
        while (!scanner.accept('}')) {
            if (scanner.peek() == '(') {
                scanner.count(++faceCount, MapLimits.FACES, "faces");
                scanner.count(brush.planes().size() + 1, MapLimits.FACES_PER_BRUSH, "faces in one brush");
                face(brush.planes(), primitive);
            } else if (primitive && scanner.peek() == '"') {
                skipEditorKey();
            } else {
                throw notAFace(line);
            }
        }
        return brush;
    }

    private MapException notAFace(int brushLine) {
        String word = scanner.peekWord();
        if (word.equals("brushdef3") || word.equals("terraindef")) {
            String format = word.equals("brushdef3") ? "Doom 3 brushes (brushDef3)" : "Terrains (terrainDef)";
            return new MapException(scanner.line(), format + " are not supported; use plain brushes or patches");
        }
        String close = "'}' to close the brush of line " + brushLine;
        return endsFace(scanner.peek()) ? scanner.missing(close) : scanner.unexpected("a face, or " + close);
    }

    private void face(List<Plane> planes, boolean primitive) throws MapException {
        int line = scanner.line();
        boolean overran = true;
        try {
            Spot first = facePoint();
            Spot second = facePoint();
            Spot third = facePoint();
            if (primitive) {
                skipMatrix();
            }
            String name = scanner.textureName();
            overran = scanner.line() > line;
            if (overran && name.equals("}")) {
                throw scanner.unexpected("a texture name");
            }
            Plane plane = Plane.through(first, second, third, texture(name, contentFlags(primitive)), line);
            if (plane == null) {
                warnings.add(line, "face is left out: its three points lie on one line");
            } else {
                planes.add(plane);
            }
        } catch (MapException fault) {
            // A face that lacks a part takes it from the next line, and only fails there.
            throw overran && fault.line() > line
                    ? new MapException(line, "the face is not finished; it needs three points and a texture")
                    : fault;
        }
    }

    private Spot facePoint() throws MapException {
        scanner.expect('(', "to start one of a face's three points");
        Spot point = point();
        if (Math.abs(point.x()) + Math.abs(point.y()) + Math.abs(point.z()) > Polygons.HUGE / 2) {
            throw MapException.pastExtent(scanner.line());
        }
        scanner.expect(')', "after a point's three numbers");
        return point;
    }

    private Spot point() throws MapException {
        return Spot.fromMap(scanner.number(), scanner.number(), scanner.number());
    }

    private void skipMatrix() throws MapException {
        scanner.expect('(', "to start a texture matrix");
        for (int row = 0; row < 2; row++) {
            scanner.expect('(', "to start a row of a texture matrix");
            point();
            scanner.expect(')', "after a row of a texture matrix");
        }
        scanner.expect(')', "after a texture matrix");
    }

    /** Reads all that follows a face's texture. Zero for a face with no flags. */
    private int contentFlags(boolean primitive) throws MapException {
        int alignmentNumbers = primitive ? 0 : scanner.peek() == '[' ? 3 : 5;
        while (scanner.accept('[')) {
            for (int i = 0; i < 4; i++) {
                scanner.number();
            }
            scanner.expect(']', "after a texture axis");
        }
        int count = 0;
        double flags = 0;
        for (; !endsFace(scanner.peek()); count++) {
            double number = scanner.optionalNumber();
            flags = count == alignmentNumbers ? number : flags;
        }
        boolean flagged = count >= alignmentNumbers + FLAG_NUMBERS && flags > 0 && flags <= Integer.MAX_VALUE;
        return flagged ? Numbers.floor(flags) & Markings.KNOWN : 0;
    }

    private static boolean endsFace(int next) {
        return next == '(' || next == '}' || next == '{' || next == '"' || next == MapScanner.END;
    }

    private void patch(MapEntity entity, int line) throws MapException {
        scanner.peek();
        Texture texture = texture(scanner.textureName(), 0);
        scanner.expect('(', "to start the patch's size");
        int rows = patchSide();
        int columns = patchSide();
        skipNumbers("after the patch's size");
        Spot[][] controls = new Spot[rows][columns];
        scanner.expect('(', "to start the patch's rows");
        for (Spot[] row : controls) {
            scanner.expect('(', "to start one of the patch's " + rows + " rows");
            for (int at = 0; at < columns; at++) {
                row[at] = controlPoint(columns);
            }
            scanner.expect(')', "after the row's " + columns + " points");
        }
        scanner.expect(')', "after the patch's " + rows + " rows");
        while (scanner.peek() == '"') {
            skipEditorKey();
        }
        scanner.expect('}', "to close the patch of line " + line);
        Patch patch = new Patch(line, texture, controls);
        cellCount += patch.cellCount();
        scanner.count(cellCount, MapLimits.PATCH_CELLS, "cells of patches");
        entity.patches.add(patch);
    }

    private int patchSide() throws MapException {
        double number = scanner.number();
        int side = Numbers.floor(Numbers.clamp(number, 0, MapLimits.PATCH_SIDE));
        if (side != number || side < 3 || side % 2 == 0) {
            throw new MapException(
                    scanner.line(),
                    "a patch needs an odd number of points each way, from 3 to " + MapLimits.PATCH_SIDE);
        }
        return side;
    }

    private Spot controlPoint(int columns) throws MapException {
        scanner.expect('(', "to start one of the row's " + columns + " points");
        Spot point = point();
        if (!point.isWithinExtent()) {
            throw MapException.pastExtent(scanner.line());
        }
        // Its place in the texture. Asking for both numbers keeps a point that lacks a coordinate from passing.
        scanner.number();
        scanner.number();
        skipNumbers("after a point's five numbers");
        return point;
    }

    private void skipNumbers(String where) throws MapException {
        while (scanner.peek() != ')' && !endsFace(scanner.peek())) {
            scanner.number();
        }
        scanner.expect(')', where);
    }

    /** Radiant may store keys of its own in a shape. */
    private void skipEditorKey() throws MapException {
        scanner.quoted();
        scanner.quoted();
    }

    private Texture texture(String name, int flags) {
        String key = flags + " " + name;
        Texture texture = textures.get(key);
        if (texture == null) {
            texture = new Texture(name, flags);
            textures.put(key, texture);
        }
        return texture;
    }
}
