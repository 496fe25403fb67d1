package dev.hindsight.level;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import dev.hindsight.level.check.MapException;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;

/** Writes small maps for tests. Coordinates are a map's own: z up, 32 units to the metre. */
public final class MapText {
    public static final String FLOOR = box(-512, -512, -32, 512, 512, 0, "floor");
    public static final String SPAWN = point("info_player_deathmatch", -400, 0, 24);

    private MapText() {}

    public static String box(int x0, int y0, int z0, int x1, int y1, int z1, String texture) {
        return brush(
                face(x0, y0, z0, x0, y0 + 1, z0, x0, y0, z0 + 1, texture),
                face(x0, y0, z0, x0, y0, z0 + 1, x0 + 1, y0, z0, texture),
                face(x0, y0, z0, x0 + 1, y0, z0, x0, y0 + 1, z0, texture),
                face(x1, y1, z1, x1, y1 + 1, z1, x1 + 1, y1, z1, texture),
                face(x1, y1, z1, x1 + 1, y1, z1, x1, y1, z1 + 1, texture),
                face(x1, y1, z1, x1, y1, z1 + 1, x1, y1 + 1, z1, texture));
    }

    /** Rises along x. */
    public static String ramp(int x0, int y0, int z0, int x1, int y1, int z1) {
        return brush(
                face(x0, y0, z0, x0, y0, z0 + 1, x0 + 1, y0, z0, "stone"),
                face(x0, y0, z0, x0 + 1, y0, z0, x0, y0 + 1, z0, "stone"),
                face(x0, y0, z0, x0, y1, z0, x1, y0, z1, "stone"),
                face(x1, y1, z1, x1 + 1, y1, z1, x1, y1, z1 + 1, "stone"),
                face(x1, y1, z1, x1, y1, z1 + 1, x1, y1 + 1, z1, "stone"));
    }

    public static String face(int x1, int y1, int z1, int x2, int y2, int z2, int x3, int y3, int z3, String texture) {
        return "( %d %d %d ) ( %d %d %d ) ( %d %d %d ) %s 0 0 0 1 1\n"
                .formatted(x1, y1, z1, x2, y2, z2, x3, y3, z3, texture);
    }

    public static String brush(String... faces) {
        return "{\n" + String.join("", faces) + "}\n";
    }

    /** The same brush as a Quake 3 brush primitive. */
    public static String primitive(String brush) {
        return "{\nbrushDef\n" + brush.replaceAll("(\\S+) 0 0 0 1 1\n", "( ( 1 0 0 ) ( 0 1 0 ) ) $1 0 0 0\n") + "}\n";
    }

    /** Each row is its control points, with commas between them. */
    public static String patch(String texture, String... rows) {
        StringBuilder text = new StringBuilder("{\npatchDef2\n{\n%s\n( %d %d 0 0 0 )\n(\n"
                .formatted(texture, rows.length, rows[0].split(",", -1).length));
        for (String row : rows) {
            text.append("( ( ").append(row.replace(",", " 0 0 ) (")).append(" 0 0 ) )\n");
        }
        return text + ")\n}\n}\n";
    }

    public static String key(String key, Object value) {
        return "\"" + key + "\" \"" + value + "\"\n";
    }

    public static String entity(String className, String... parts) {
        return "{\n" + key("classname", className) + String.join("", parts) + "}\n";
    }

    public static String point(String className, int x, int y, int z, String... keys) {
        return entity(className, key("origin", x + " " + y + " " + z), String.join("", keys));
    }

    /** A floor 32 m across with a spawn on it, and these brushes. */
    public static String room(String... brushes) {
        return entity("worldspawn", FLOOR, String.join("", brushes)) + SPAWN;
    }

    public static Level load(String... parts) {
        return load(String.join("", parts).getBytes(UTF_8));
    }

    public static Level load(byte[] source) {
        try {
            return Level.load("test", source);
        } catch (MapException e) {
            throw new AssertionError(e.describe(), e);
        }
    }

    public static MapException refusal(String text) {
        return catchThrowableOfType(MapException.class, () -> Level.load("bad", text.getBytes(UTF_8)));
    }

    public static Level shipped(String name) {
        return resource("/maps/" + name + ".map");
    }

    public static Level fixture(String name) {
        return resource("/cases/" + name + ".map");
    }

    private static Level resource(String path) {
        try (InputStream in = MapText.class.getResourceAsStream(path)) {
            return load(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
