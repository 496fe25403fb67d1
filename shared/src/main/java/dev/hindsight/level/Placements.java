package dev.hindsight.level;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.format.MapEntity;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Trace;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Puts spawns, health packs, the control point and teleport destinations where they fit. */
final class Placements {
    private static final double ORIGIN_ABOVE_FEET = 24 / Spot.UNITS_PER_METRE;
    private static final double NUDGE = 0.25;
    private static final int MOST_NUDGES = 8;
    private static final double LONGEST_DROP = 2.0 * MapLimits.EXTENT_METRES;

    private static final double POINT_RADIUS_UNITS = 160;
    private static final double LEAST_POINT_RADIUS_UNITS = 32;
    private static final double MOST_POINT_RADIUS_UNITS = 512;

    private final Geometry world;
    private final Warnings warnings;
    private final Trace trace = new Trace();
    private final List<Spawn> spawns = new ArrayList<>();
    private final List<Spawn> floorless = new ArrayList<>();
    private final List<MapEntity> spares = new ArrayList<>();
    private final List<MapEntity> ofOtherModes = new ArrayList<>();
    private final List<Spot> healthPacks = new ArrayList<>();
    private @Nullable ControlPoint controlPoint;

    Placements(Geometry world, Warnings warnings) {
        this.world = world;
        this.warnings = warnings;
    }

    void addSpawn(MapEntity entity, Side side) {
        if (!warnings.hasRoom(spawns, MapLimits.SPAWNS, entity.line, entity.className())) {
            return;
        }
        Spot feet = freeFeet(entity, -ORIGIN_ABOVE_FEET);
        if (feet == null) {
            return;
        }
        Spot floor = floorUnder(feet, Walker.HALF_WIDTH, Walker.HALF_HEIGHT);
        if (floor == null) {
            warnings.add(entity.line, entity.className() + " has no floor under it; move it over a brush");
            floorless.add(new Spawn(feet.x(), feet.y(), feet.z(), entity.yaw(), side, Zones.stageOf(entity)));
        } else {
            spawns.add(new Spawn(floor.x(), floor.y(), floor.z(), entity.yaw(), side, Zones.stageOf(entity)));
        }
    }

    /** A single-player start is often shut off from a deathmatch, so it is used only when there is no other spawn. */
    void addSpareSpawn(MapEntity entity) {
        spares.add(entity);
    }

    /** One that is marked as not in a deathmatch. It is used only when there is no spare either. */
    void addSpawnOfAnotherMode(MapEntity entity) {
        ofOtherModes.add(entity);
    }

    void addHealthPack(MapEntity entity) {
        Spot origin = originOf(entity);
        if (origin != null && warnings.hasRoom(healthPacks, MapLimits.HEALTH_PACKS, entity.line, entity.className())) {
            // In Quake the origin of a health box is its corner.
            Spot floor = floorUnder(origin.plus(0.5, 0.25, -0.5), 0.1, 0.1);
            if (floor == null) {
                warnings.add(entity.line, entity.className() + " is not over a floor and is left out");
            } else {
                healthPacks.add(floor);
            }
        }
    }

    void addControlPoint(MapEntity entity) {
        Spot origin = originOf(entity);
        if (origin == null) {
            return;
        }
        Spot floor = floorUnder(origin.plus(0, 0.25, 0), 0.1, 0.1);
        if (controlPoint != null) {
            warnings.add(entity.line, entity.className() + " is left out: a map has one point");
        } else if (floor == null) {
            warnings.add(entity.line, entity.className() + " is not over a floor and is left out");
        } else {
            double asked = entity.number("radius", POINT_RADIUS_UNITS);
            double radius = Numbers.clamp(asked, LEAST_POINT_RADIUS_UNITS, MOST_POINT_RADIUS_UNITS);
            if (radius != asked) {
                warnings.add(entity.line, entity.className() + " needs a radius from 32 to 512; the nearest is used");
            }
            controlPoint = new ControlPoint(floor, radius / Spot.UNITS_PER_METRE);
        }
    }

    @Nullable
    ControlPoint controlPoint() {
        return controlPoint;
    }

    List<Spawn> spawns() throws MapException {
        for (List<MapEntity> reserve : List.of(spares, ofOtherModes)) {
            if (spawns.isEmpty()) {
                for (MapEntity spare : reserve) {
                    addSpawn(spare, Side.NONE);
                }
            }
        }
        if (spawns.isEmpty() && floorless.isEmpty()) {
            throw new MapException(0, "the map has no spawn point with room to stand; add an info_player_deathmatch");
        }
        return spawns.isEmpty() ? Collections.singletonList(floorless.get(0)) : spawns;
    }

    List<Spot> healthPacks() {
        return healthPacks;
    }

    /** The nearest place to an entity where a hero fits, or null with a warning. */
    @Nullable
    Spot freeFeet(MapEntity entity, double feetAboveOrigin) {
        Spot origin = originOf(entity);
        if (origin == null) {
            return null;
        }
        for (int nudges = 0; nudges <= MOST_NUDGES; nudges++) {
            double reach = nudges * NUDGE;
            for (int way = 0; way < 27; way++) {
                double lift = feetAboveOrigin + 2 * Geometry.SKIN + reach * sign(way + 1);
                Spot feet = origin.plus(reach * sign(way / 3), lift, reach * sign(way / 9));
                if (!world.overlaps(
                        feet.x(),
                        feet.y() + Walker.HALF_HEIGHT,
                        feet.z(),
                        Walker.HALF_WIDTH + Geometry.SKIN,
                        Walker.HALF_HEIGHT + Geometry.SKIN,
                        trace)) {
                    return feet;
                }
            }
        }
        warnings.add(entity.line, entity.className() + " is inside a brush and is left out; move it into the open");
        return null;
    }

    /** 0, 1, -1 in turn. */
    private static int sign(int count) {
        return (count + 1) % 3 - 1;
    }

    @Nullable
    Spot originOf(MapEntity entity) {
        Spot origin = entity.origin();
        if (origin == null) {
            warnings.add(
                    entity.line, entity.className() + " is left out: its origin must be three numbers inside the map");
        }
        return origin;
    }

    private @Nullable Spot floorUnder(Spot feet, double halfWidth, double halfHeight) {
        trace.reset();
        world.sweep(feet.x(), feet.y() + halfHeight, feet.z(), 0, -LONGEST_DROP, 0, halfWidth, halfHeight, trace);
        return trace.fraction == 1 || trace.startedInside ? null : feet.plus(0, -LONGEST_DROP * trace.fraction, 0);
    }
}
