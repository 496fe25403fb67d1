package dev.hindsight.bot.nav;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.Level;
import dev.hindsight.level.Walker;
import dev.hindsight.level.Zone;
import dev.hindsight.level.geometry.Trace;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A hero's box that tries moves against the level, more coarsely than the game does. Its position is that of its feet. */
final class Scout {
    /** A little less than a jump's height, since a bot does not time it well. */
    static final double CLIMB = 1.3;

    private static final double STRIDE = 0.5;
    private static final double LONGEST_FALL = 40;
    private static final double DEEPEST_WATER = 24;
    private static final double FLIGHT_STEP_SECONDS = 0.032;
    private static final int LONGEST_FLIGHT_STEPS = 250;

    double x;
    double y;
    double z;
    /** Whether the last move went down by more than a step. */
    boolean fell;
    /** Whether a move since this was last cleared ended in harm, or in no floor at all. */
    boolean metDanger;

    private final Level level;
    private final Trace trace = new Trace();

    Scout(Level level) {
        this.level = level;
    }

    Scout at(double newX, double newY, double newZ) {
        x = newX;
        y = newY;
        z = newZ;
        fell = false;
        return this;
    }

    Scout at(Node node) {
        return at(node.x, node.y, node.z);
    }

    /** Whether the box stands on a ledge by its rim only. */
    boolean overhangs() {
        trace.reset();
        level.geometry().sweep(x, y + 0.1, z, 0, -0.1 - Walker.STEP * 1.5, 0, 0.05, 0.05, trace);
        return trace.fraction == 1;
    }

    /** Walks to a point over steps and slopes, sliding along walls, and comes to rest on a safe floor there. */
    boolean walkTo(double toX, double toZ) {
        if (canSweep(toX - x, 0, toZ - z)) {
            x = toX;
            z = toZ;
            return land();
        }
        for (int strides = 0; strides < 6; strides++) {
            double left = Numbers.length(toX - x, toZ - z);
            if (left < 0.02) {
                x = toX;
                z = toZ;
                return land();
            }
            double share = Numbers.min(1, STRIDE / left);
            stride((toX - x) * share, (toZ - z) * share);
            if (Numbers.length(toX - x, toZ - z) > left - 0.01) {
                return false;
            }
        }
        return false;
    }

    /** Goes straight up, across and down. */
    boolean hopTo(double toX, double toZ, double height) {
        move(0, height, 0);
        return move(toX - x, 0, toZ - z) && land();
    }

    /** Swimming adds the depth of the water to what can be climbed. */
    double climbHeight() {
        double depth = 0;
        while (depth < DEEPEST_WATER && touching(Zone.Kind.WATER, y + depth + Walker.HALF_HEIGHT) != null) {
            depth += STRIDE;
        }
        return depth + CLIMB;
    }

    /** Follows a throw until it lands, drifting sideways once it is out of the push. */
    boolean fly(double driftX, double driftZ) {
        Vector3d velocity = new Vector3d();
        for (int step = 0; step < LONGEST_FLIGHT_STEPS; step++) {
            Zone push = touching(Zone.Kind.PUSH, y);
            if (push != null) {
                velocity.set(push.target().x(), push.target().y(), push.target().z());
            } else if (driftX != 0 || driftZ != 0) {
                velocity.set(driftX, velocity.y, driftZ);
            }
            velocity.y -= Walker.GRAVITY * FLIGHT_STEP_SECONDS;
            move(velocity.x * FLIGHT_STEP_SECONDS, 0, velocity.z * FLIGHT_STEP_SECONDS);
            if (!move(0, velocity.y * FLIGHT_STEP_SECONDS, 0)) {
                if (push == null && velocity.y < 0) {
                    return land();
                }
                velocity.y = 0;
            }
        }
        return false;
    }

    /** Falls to the floor, or into a trigger on the way. False when that is no place to be. */
    boolean land() {
        double from = y;
        boolean floor = !move(0, -LONGEST_FALL, 0);
        boolean walkable = floor && !trace.startedInside && trace.normal.y >= Walker.WALKABLE_NORMAL_Y;
        fell |= from - y > Walker.STEP + STRIDE;
        if (!level.zones().isEmpty()) {
            for (double height = from; height > y - 1; height--) {
                double passing = Numbers.max(height, y);
                if (isHarmful(passing)) {
                    metDanger = true;
                    return false;
                }
                if (height > y
                        && (touching(Zone.Kind.TELEPORT, passing) != null
                                || touching(Zone.Kind.PUSH, passing) != null)) {
                    y = passing;
                    return true;
                }
            }
        }
        metDanger |= !floor;
        return walkable;
    }

    @Nullable
    Zone touching(Zone.Kind kind, double feetY) {
        List<Zone> zones = level.zones();
        for (int i = 0; i < zones.size(); i++) {
            Zone zone = zones.get(i);
            if (zone.kind() == kind && touches(zone, feetY)) {
                return zone;
            }
        }
        return null;
    }

    boolean canSweep(double dx, double dy, double dz) {
        trace.reset();
        level.geometry().sweep(x, y + Walker.HALF_HEIGHT, z, dx, dy, dz, Walker.HALF_WIDTH, Walker.HALF_HEIGHT, trace);
        return trace.fraction == 1;
    }

    private boolean isHarmful(double feetY) {
        List<Zone> zones = level.zones();
        for (int i = 0; i < zones.size(); i++) {
            if (zones.get(i).damagePerSecond() > 0 && touches(zones.get(i), feetY)) {
                return true;
            }
        }
        return false;
    }

    private boolean touches(Zone zone, double feetY) {
        return zone.touches(x, feetY + Walker.HALF_HEIGHT, z, Walker.HALF_WIDTH, Walker.HALF_HEIGHT, trace);
    }

    /** Stepping up could meet a lintel, so the level way is tried first. */
    private void stride(double dx, double dz) {
        double fromX = x;
        double fromY = y;
        double fromZ = z;
        if (!move(dx, 0, dz)) {
            x = fromX;
            z = fromZ;
            move(0, Walker.STEP, 0);
            slide(dx, dz);
        }
        boolean tooSteep = !move(0, fromY - y - Walker.STEP, 0) && trace.normal.y < Walker.WALKABLE_NORMAL_Y;
        if (tooSteep && y > fromY) {
            at(fromX, fromY, fromZ);
        }
    }

    private void slide(double dx, double dz) {
        if (!move(dx, 0, dz)) {
            double into = dx * trace.normal.x + dz * trace.normal.z;
            double alongX = dx - trace.normal.x * into;
            double alongZ = dz - trace.normal.z * into;
            move(alongX * (1 - trace.fraction), 0, alongZ * (1 - trace.fraction));
        }
    }

    private boolean move(double dx, double dy, double dz) {
        boolean free = canSweep(dx, dy, dz);
        x += dx * trace.fraction;
        y += dy * trace.fraction;
        z += dz * trace.fraction;
        return free;
    }
}
