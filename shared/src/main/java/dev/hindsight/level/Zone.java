package dev.hindsight.level;

import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Trace;

/**
 * A volume that is not solid, and acts on whoever touches it.
 *
 * @param target of a teleporter, the feet at its destination; of a push, a velocity in metres a second
 * @param yaw of a teleporter, the way that one faces on arrival
 * @param stage of a spawn room, the checkpoints passed when it comes into use
 */
public record Zone(Kind kind, Geometry volume, Spot target, int yaw, Side side, int stage, int damagePerSecond) {
    public enum Kind {
        TELEPORT,
        PUSH,
        HURT,
        LAVA,
        SLIME,
        WATER,
        SPAWN_ROOM
    }

    /** The box is given by its centre. */
    public boolean touches(double x, double y, double z, double halfWidth, double halfHeight, Trace scratch) {
        return volume.bounds().meets(x, y, z, halfWidth, halfHeight)
                && volume.overlaps(x, y, z, halfWidth, halfHeight, scratch);
    }

    public Bounds bounds() {
        return volume.bounds();
    }
}
