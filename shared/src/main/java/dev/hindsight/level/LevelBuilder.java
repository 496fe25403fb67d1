package dev.hindsight.level;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.format.Layers;
import dev.hindsight.level.format.MapEntity;
import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Brush;
import dev.hindsight.level.geometry.BrushBuilder;
import dev.hindsight.level.geometry.Face;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Plane;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Texture;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each entity of a map its meaning. The solid world comes first, since the rest is placed against it. */
final class LevelBuilder {
    private static final int NOT_IN_DEATHMATCH = 2048;

    final int brushCount;
    final Geometry world;
    final Daylight daylight;
    final Placements placements;
    final List<Brush> decor = new ArrayList<>();
    final List<Mover> movers = new ArrayList<>();
    final List<Zone> zones = new ArrayList<>();
    final List<Spot> lamps = new ArrayList<>();
    final List<Gate> gates = new ArrayList<>();
    final @Nullable CartPath cartPath;

    private final Warnings warnings;
    private final Targets targets;

    LevelBuilder(List<MapEntity> all, Warnings warnings) throws MapException {
        this.warnings = warnings;
        int brushes = 0;
        for (MapEntity entity : all) {
            brushes += entity.brushes.size();
        }
        brushCount = brushes;
        List<MapEntity> entities = new ArrayList<>();
        for (MapEntity entity : Layers.exported(all)) {
            if (isWorld(entity) || !entity.hasFlag(NOT_IN_DEATHMATCH)) {
                entities.add(entity);
            }
        }
        world = buildWorld(entities);
        daylight = Daylight.of(entities, warnings);
        targets = new Targets(entities, warnings);
        placements = new Placements(world, warnings);
        cartPath = targets.cartPath();
        for (MapEntity entity : entities) {
            if (!isWorld(entity)) {
                add(entity);
            }
        }
    }

    private static boolean isWorld(MapEntity entity) {
        return switch (entity.className()) {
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

    private Geometry buildWorld(List<MapEntity> entities) throws MapException {
        List<Brush> solids = new ArrayList<>();
        List<Brush> liquids = new ArrayList<>();
        for (MapEntity entity : entities) {
            if (isWorld(entity)) {
                for (Brush brush : brushesOf(entity)) {
                    if (brush.contents == Texture.Contents.LIQUID) {
                        liquids.add(brush);
                    } else if (brush.contents != Texture.Contents.NOTHING) {
                        solids.add(brush);
                    }
                }
            }
        }
        if (solids.isEmpty()) {
            throw new MapException(0, "the map has no solid brush; add a floor to worldspawn");
        }
        decor.addAll(liquids);
        zones.addAll(Zones.ofLiquids(liquids));
        return new Geometry(solids);
    }

    private void add(MapEntity entity) throws MapException {
        switch (entity.className()) {
            case "info_player_deathmatch" -> placements.addSpawn(entity, Side.NONE);
            case "info_player_attacker" -> placements.addSpawn(entity, Side.ATTACKERS);
            case "info_player_defender" -> placements.addSpawn(entity, Side.DEFENDERS);
            case "info_player_start", "info_player_coop" -> placements.addSpareSpawn(entity);
            case "item_health", "item_health_large", "item_health_mega" -> placements.addHealthPack(entity);
            case "info_control_point" -> placements.addControlPoint(entity);
            case "func_illusionary", "func_detail_illusionary" -> decor.addAll(brushesOf(entity));
            case "func_train", "func_plat", "func_gate" -> addSolid(entity);
            case "trigger_teleport", "trigger_push", "trigger_hurt", "func_spawnroom" -> addZone(entity);
            case "path_corner",
                    "payload_path",
                    "info_teleport_destination",
                    "misc_teleporter_dest",
                    "target_position" -> {
                // These are read by the entities that target them.
            }
            case "" -> warnings.add(entity.line, "entity has no classname and is left out");
            default -> addLampOrIgnore(entity);
        }
    }

    private void addLampOrIgnore(MapEntity entity) {
        Spot origin = entity.origin();
        if (entity.className().startsWith("light") && origin != null && lamps.size() < MapLimits.LAMPS) {
            lamps.add(origin);
        } else {
            warnings.ignore(entity.line, entity.className());
        }
    }

    private void addZone(MapEntity entity) throws MapException {
        List<Brush> brushes = brushesOf(entity);
        if (brushes.isEmpty()) {
            warnings.add(entity.line, entity.className() + " has no brush and is left out");
        } else if (warnings.hasRoom(zones, MapLimits.ZONES, entity.line, entity.className())) {
            Zone zone = Zones.of(entity, new Geometry(brushes), targets, placements);
            if (zone != null) {
                zones.add(zone);
            }
        }
    }

    private void addSolid(MapEntity entity) throws MapException {
        List<Brush> brushes = new ArrayList<>();
        for (Brush brush : brushesOf(entity)) {
            if (brush.contents == Texture.Contents.SOLID || brush.contents == Texture.Contents.CLIP) {
                brushes.add(brush);
            }
        }
        if (brushes.isEmpty()) {
            warnings.add(entity.line, entity.className() + " has no solid brush and is left out");
            return;
        }
        Bounds drawn = new Geometry(brushes).bounds();
        Geometry local = seenFrom(drawn.baseCentre(), brushes);
        if (entity.className().equals("func_gate")) {
            if (warnings.hasRoom(gates, MapLimits.GATES, entity.line, entity.className())) {
                gates.add(new Gate(local, drawn.baseCentre()));
            }
        } else if (warnings.hasRoom(movers, MapLimits.MOVERS, entity.line, entity.className())) {
            movers.add(
                    entity.className().equals("func_plat")
                            ? Targets.lift(entity, local, drawn)
                            : targets.train(entity, local, drawn));
        }
    }

    private Geometry seenFrom(Spot origin, List<Brush> brushes) {
        List<Brush> moved = new ArrayList<>();
        for (Brush brush : brushes) {
            List<Plane> sides = new ArrayList<>();
            for (Face face : brush.faces) {
                sides.add(face.plane().seenFrom(origin));
            }
            Brush local = BrushBuilder.build(sides, sides.get(0).line(), warnings);
            if (local != null) {
                moved.add(local);
            }
        }
        return new Geometry(moved);
    }

    private List<Brush> brushesOf(MapEntity entity) throws MapException {
        List<Brush> brushes = new ArrayList<>();
        for (MapEntity.Sides sides : entity.brushes) {
            Brush brush = BrushBuilder.build(sides.planes(), sides.line(), warnings);
            if (brush != null) {
                for (int axis = 0; axis < 3; axis++) {
                    if (Numbers.max(brush.bounds.max(axis), -brush.bounds.min(axis)) > MapLimits.EXTENT_METRES) {
                        throw MapException.pastExtent(sides.line());
                    }
                }
                brushes.add(brush);
            }
        }
        return brushes;
    }
}
