package dev.hindsight.level.format;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Decimals;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.geometry.Patch;
import dev.hindsight.level.geometry.Plane;
import dev.hindsight.level.geometry.Spot;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An entity as the file has it: keys and values in lower case, the planes of its brushes, and its patches. */
public final class MapEntity {
    private static final int NOT_IN_DEATHMATCH = 2048;

    public record Sides(int line, List<Plane> planes) {}

    public final int line;
    final Map<String, String> keys = new HashMap<>();
    public final List<Sides> brushes = new ArrayList<>();
    public final List<Patch> patches = new ArrayList<>();

    MapEntity(int line) {
        this.line = line;
    }

    public String className() {
        return text("classname");
    }

    /** Empty when the key is missing. */
    public String text(String key) {
        return keys.getOrDefault(key, "").trim();
    }

    public double number(String key, double fallback) {
        double[] numbers = numbers(key, 1);
        return numbers.length == 0 ? fallback : numbers[0];
    }

    public boolean hasFlag(int flag) {
        return (Numbers.floor(number("spawnflags", 0)) & flag) != 0;
    }

    /** Whether its brushes are part of the world that never moves. */
    public boolean isWorld() {
        return switch (className()) {
            case "worldspawn",
                    "func_group",
                    "func_detail",
                    "func_detail_wall",
                    "func_detail_fence",
                    "func_wall",
                    "func_static" -> true;
            default -> false;
        };
    }

    /** Quake, Quake 2 and Half-Life say so with a spawn flag, and Quake 3 with keys. */
    public boolean isInDeathmatch() {
        return !hasFlag(NOT_IN_DEATHMATCH)
                && number("notfree", 0) == 0
                && (text("gametype").isEmpty() || text("gametype").contains("ffa"));
    }

    /** Null when the origin is missing, malformed or out of reach. */
    @Nullable
    public Spot origin() {
        double[] xyz = numbers("origin", 3);
        Spot origin = xyz.length == 0 ? null : Spot.fromMap(xyz[0], xyz[1], xyz[2]);
        return origin != null && origin.isWithinExtent() ? origin : null;
    }

    /** A map's angle is in degrees from its x axis, which is a quarter turn right of our yaw 0. */
    public int yaw() {
        double[] angles = numbers("angles", 3);
        double degrees = number("angle", angles.length == 0 ? 0 : angles[1]);
        return angleOf(degrees - 90);
    }

    /** An angle of -1 is straight up and -2 straight down. In "angles", pitch grows downward. */
    public int pitch() {
        double[] angles = numbers("angles", 3);
        double angle = number("angle", 0);
        if (angle == -1 || angle == -2) {
            return angle == -1 ? Angles.QUARTER : -Angles.QUARTER;
        }
        return angles.length == 0 ? 0 : angleOf(-angles[0]);
    }

    /** Whole turns are taken off without {@code %}, which WebAssembly rounds its own way. */
    private static int angleOf(double degrees) {
        return Angles.wrap(Angles.fromDegrees(degrees - 360 * Math.floor(degrees / 360)));
    }

    /** Empty unless the value starts with that many numbers. */
    private double[] numbers(String key, int count) {
        String value = text(key);
        byte[] letters = new byte[value.length()];
        for (int i = 0; i < letters.length; i++) {
            letters[i] = (byte) value.charAt(i);
        }
        double[] numbers = new double[count];
        int at = 0;
        for (int i = 0; i < count; i++) {
            while (at < letters.length && letters[at] <= ' ') {
                at++;
            }
            int start = at;
            while (at < letters.length && letters[at] > ' ') {
                at++;
            }
            numbers[i] = Decimals.parse(letters, start, at);
            if (Double.isNaN(numbers[i])) {
                return new double[0];
            }
        }
        return numbers;
    }
}
