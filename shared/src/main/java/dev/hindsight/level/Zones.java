package dev.hindsight.level;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.format.MapEntity;
import dev.hindsight.level.geometry.Brush;
import dev.hindsight.level.geometry.Face;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Material;
import dev.hindsight.level.geometry.Spot;
import java.util.ArrayList;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Makes zones from triggers and liquids. */
final class Zones {
    private static final Spot NOWHERE = new Spot(0, 0, 0);
    private static final int LAVA_DAMAGE_PER_SECOND = 120;
    private static final int SLIME_DAMAGE_PER_SECOND = 25;

    private Zones() {}

    /** One zone for each liquid, however many brushes it fills. */
    static List<Zone> ofLiquids(List<Brush> liquids) {
        List<Zone> zones = new ArrayList<>();
        addLiquid(zones, liquids, Material.LAVA, Zone.Kind.LAVA, LAVA_DAMAGE_PER_SECOND);
        addLiquid(zones, liquids, Material.SLIME, Zone.Kind.SLIME, SLIME_DAMAGE_PER_SECOND);
        addLiquid(zones, liquids, Material.WATER, Zone.Kind.WATER, 0);
        return zones;
    }

    static @Nullable Zone of(MapEntity entity, Geometry volume, Targets targets, Placements placements) {
        return switch (entity.className()) {
            case "trigger_teleport" -> teleporter(entity, volume, targets, placements);
            case "trigger_push" ->
                new Zone(Zone.Kind.PUSH, volume, pushOf(entity, volume, targets), 0, Side.NONE, 0, 0);
            case "trigger_hurt" ->
                new Zone(
                        Zone.Kind.HURT,
                        volume,
                        NOWHERE,
                        0,
                        Side.NONE,
                        0,
                        Numbers.clamp(Numbers.round(entity.number("dmg", 5)), 1, 10_000));
            default -> new Zone(Zone.Kind.SPAWN_ROOM, volume, NOWHERE, 0, sideOf(entity), stageOf(entity), 0);
        };
    }

    static int stageOf(MapEntity entity) {
        return Numbers.clamp(Numbers.floor(entity.number("stage", 0)), 0, MapLimits.CHECKPOINTS);
    }

    private static Side sideOf(MapEntity entity) {
        String side = entity.text("side");
        return side.startsWith("attack") ? Side.ATTACKERS : side.startsWith("defend") ? Side.DEFENDERS : Side.NONE;
    }

    private static void addLiquid(
            List<Zone> zones, List<Brush> liquids, Material material, Zone.Kind kind, int damage) {
        List<Brush> brushes = new ArrayList<>();
        for (Brush brush : liquids) {
            for (Face face : brush.faces) {
                if (face.material() == material) {
                    brushes.add(brush);
                    break;
                }
            }
        }
        if (!brushes.isEmpty()) {
            zones.add(new Zone(kind, new Geometry(brushes), NOWHERE, 0, Side.NONE, 0, damage));
        }
    }

    private static @Nullable Zone teleporter(
            MapEntity entity, Geometry volume, Targets targets, Placements placements) {
        MapEntity destination = targets.targetOf(entity);
        Spot feet = destination == null ? null : placements.freeFeet(destination, 0);
        if (destination == null || feet == null) {
            return null;
        }
        return new Zone(Zone.Kind.TELEPORT, volume, feet, destination.yaw(), Side.NONE, 0, 0);
    }

    /** A push that has a target throws one to it, as the top of the arc. Any other blows along its angle, as in Quake. */
    private static Spot pushOf(MapEntity entity, Geometry volume, Targets targets) {
        MapEntity target = entity.text("target").isEmpty() ? null : targets.targetOf(entity);
        Spot apex = target == null ? null : target.origin();
        Spot pad = volume.bounds().baseCentre();
        Vector3d velocity = new Vector3d();
        if (apex != null && apex.y() > pad.y()) {
            double seconds = Math.sqrt(2 * (apex.y() - pad.y()) / Walker.GRAVITY);
            velocity.set((apex.x() - pad.x()) / seconds, Walker.GRAVITY * seconds, (apex.z() - pad.z()) / seconds);
        } else {
            double speed = entity.number("speed", 0);
            Angles.direction(entity.yaw(), entity.pitch(), velocity)
                    .mul((speed > 0 ? speed : 1000) * 10 / Spot.UNITS_PER_METRE);
        }
        double speed = Numbers.length(velocity.x, velocity.y, velocity.z);
        if (speed > MapLimits.PUSH_METRES_PER_SECOND) {
            velocity.mul(MapLimits.PUSH_METRES_PER_SECOND / speed);
        }
        return new Spot(velocity.x, velocity.y, velocity.z);
    }
}
