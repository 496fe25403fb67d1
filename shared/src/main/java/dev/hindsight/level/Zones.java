package dev.hindsight.level;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;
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
    private static final int MOST_DAMAGE_PER_SECOND = 10_000;
    /** A spawn flag of Quake 3's teleporters. In Quake the same bit means "players only". */
    private static final int SPECTATORS_ONLY = 1;
    /** A spawn flag of their hurting triggers. */
    private static final int SLOW = 16;

    private Zones() {}

    /** One zone for each liquid, however many brushes it fills. */
    static List<Zone> ofLiquids(List<Brush> liquids) {
        List<Zone> zones = new ArrayList<>();
        addLiquid(zones, liquids, Material.LAVA, Zone.Kind.LAVA, LAVA_DAMAGE_PER_SECOND);
        addLiquid(zones, liquids, Material.SLIME, Zone.Kind.SLIME, SLIME_DAMAGE_PER_SECOND);
        addLiquid(zones, liquids, Material.WATER, Zone.Kind.WATER, 0);
        return zones;
    }

    /** The entity says what happens in the volume. It is the trigger itself, or the effect that this targets. */
    static @Nullable Zone of(
            MapEntity entity, Geometry volume, Targets targets, Placements placements, Warnings warnings) {
        return switch (entity.className()) {
            case "trigger_teleport", "target_teleporter", "misc_teleporter" ->
                teleporter(entity, volume, targets, placements);
            case "trigger_push", "target_push" ->
                new Zone(Zone.Kind.PUSH, volume, pushOf(entity, volume, targets), 0, Side.NONE, 0, 0);
            case "trigger_hurt" -> hurt(volume, entity.number("dmg", 5) * hurtsPerSecond(entity, volume));
            case "target_kill" -> hurt(volume, MOST_DAMAGE_PER_SECOND);
            default -> new Zone(Zone.Kind.SPAWN_ROOM, volume, NOWHERE, 0, sideOf(entity, warnings), stageOf(entity), 0);
        };
    }

    /** Quake 2 and 3, which are known by a folder in the texture's name, hurt in every frame of theirs unless slowed. */
    private static int hurtsPerSecond(MapEntity trigger, Geometry volume) {
        boolean ofLaterGame = volume.brushes().get(0).faces.get(0).texture().contains("/");
        return ofLaterGame && !trigger.hasFlag(SLOW) ? 10 : 1;
    }

    private static Zone hurt(Geometry volume, double damagePerSecond) {
        int damage = Numbers.clamp(Numbers.round(damagePerSecond), 1, MOST_DAMAGE_PER_SECOND);
        return new Zone(Zone.Kind.HURT, volume, NOWHERE, 0, Side.NONE, 0, damage);
    }

    static int stageOf(MapEntity entity) {
        return Numbers.clamp(Numbers.floor(entity.number("stage", 0)), 0, MapLimits.CHECKPOINTS);
    }

    /** An editor writes no key for a default, and the default in Hindsight.fgd is the attackers. */
    private static Side sideOf(MapEntity entity, Warnings warnings) {
        String side = entity.text("side");
        if (side.isEmpty() || side.startsWith("attack")) {
            return Side.ATTACKERS;
        }
        if (side.startsWith("defend")) {
            return Side.DEFENDERS;
        }
        warnings.add(entity.line, "func_spawnroom serves nobody: its side must be attackers or defenders");
        return Side.NONE;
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
        if (destination == null || isForSpectators(entity, destination)) {
            return null;
        }
        Spot feet = placements.freeFeet(destination, 0);
        return feet == null ? null : new Zone(Zone.Kind.TELEPORT, volume, feet, destination.yaw(), Side.NONE, 0, 0);
    }

    private static boolean isForSpectators(MapEntity teleporter, MapEntity destination) {
        boolean ofQuake3 = destination.className().equals("misc_teleporter_dest")
                || destination.className().equals("target_position");
        return ofQuake3 && teleporter.className().equals("trigger_teleport") && teleporter.hasFlag(SPECTATORS_ONLY);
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
            // Quake's trigger counts its speed in tens of units.
            double unit = entity.className().equals("trigger_push") ? 10 : 1;
            Angles.direction(entity.yaw(), entity.pitch(), velocity)
                    .mul((speed > 0 ? speed : 1000) * unit / Spot.UNITS_PER_METRE);
        }
        double speed = Numbers.length(velocity.x, velocity.y, velocity.z);
        if (speed > MapLimits.PUSH_METRES_PER_SECOND) {
            velocity.mul(MapLimits.PUSH_METRES_PER_SECOND / speed);
        }
        return new Spot(velocity.x, velocity.y, velocity.z);
    }
}
