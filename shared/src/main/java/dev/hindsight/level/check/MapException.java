package dev.hindsight.level.check;

import dev.hindsight.level.geometry.Spot;

/** A map that cannot be played. The message names the cause and the cure; {@link #line} names the place. */
public final class MapException extends Exception {
    private static final long serialVersionUID = 1;

    private final int line;

    public MapException(int line, String message) {
        super(message);
        this.line = line;
    }

    /** From 1, or 0 when the fault is the file's as a whole. */
    public int line() {
        return line;
    }

    /** The message with its line in front. */
    public String describe() {
        return (line > 0 ? "line " + line + ": " : "") + getMessage();
    }

    public static MapException pastExtent(int line) {
        int units = MapLimits.EXTENT_METRES * (int) Spot.UNITS_PER_METRE;
        return new MapException(
                line, "brush lies past the limit of " + units + " units from the origin; move it nearer");
    }
}
