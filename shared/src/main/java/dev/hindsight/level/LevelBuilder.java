package dev.hindsight.level;

import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.format.FirstRules;
import dev.hindsight.level.format.Layers;
import dev.hindsight.level.format.MapEntity;
import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Brush;
import dev.hindsight.level.geometry.BrushBuilder;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;
import dev.hindsight.level.geometry.Texture;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Gives each entity of a map its meaning. The solid world comes first, since the rest is placed against it. */
final class LevelBuilder {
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

    LevelBuilder(List<MapEntity> all, int rules, Warnings warnings) throws MapException {
        this.warnings = warnings;
        if (rules == Level.FIRST_RULES) {
            FirstRules.applyTo(all);
        }
        int brushes = 0;
        for (MapEntity entity : all) {
            brushes += entity.brushes.size() + entity.patches.size();
        }
        brushCount = brushes;
        List<MapEntity> entities = new ArrayList<>();
        List<MapEntity> leftOut = new ArrayList<>();
        for (MapEntity entity : Layers.exported(all)) {
            boolean kept = entity.isInDeathmatch() || entity.className().equals("worldspawn");
            (kept ? entities : leftOut).add(entity);
        }
        world = buildWorld(entities, leftOut);
        daylight = Daylight.of(entities, warnings);
        targets = new Targets(entities, rules, warnings);
        placements = new Placements(world, warnings);
        cartPath = targets.cartPath();
        for (MapEntity entity : entities) {
            if (!entity.isWorld() && !Shapes.isLiquid(entity) && !Targets.isEffect(entity)) {
                add(entity);
            }
        }
        for (MapEntity entity : leftOut) {
            if (entity.className().startsWith("info_player_")
                    || entity.className().endsWith("spawn")) {
                placements.addSpawnOfAnotherMode(entity);
            }
        }
    }

    private Geometry buildWorld(List<MapEntity> entities, List<MapEntity> leftOut) throws MapException {
        List<Brush> solids = new ArrayList<>();
        List<Brush> liquids = new ArrayList<>();
        List<Brush> mists = new ArrayList<>();
        List<Brush> others = new ArrayList<>();
        for (MapEntity entity : entities) {
            List<Brush> brushes = entity.isWorld()
                    ? Shapes.of(entity, warnings)
                    : Shapes.isLiquid(entity) ? Shapes.ofOptional(entity, warnings) : List.of();
            for (Brush brush : brushes) {
                switch (brush.contents) {
                    case SOLID, CLIP -> solids.add(brush);
                    case LIQUID -> liquids.add(brush);
                    case MIST -> mists.add(brush);
                    case NOTHING -> others.add(brush);
                }
            }
        }
        if (solids.isEmpty()) {
            solids = lastResort(leftOut, liquids, mists, others);
        }
        decor.addAll(liquids);
        decor.addAll(mists);
        zones.addAll(Zones.ofLiquids(liquids));
        return new Geometry(solids);
    }

    /** A map whose every floor is marked as something else still loads, with those brushes solid. */
    private List<Brush> lastResort(List<MapEntity> leftOut, List<Brush> liquids, List<Brush> mists, List<Brush> others)
            throws MapException {
        List<Brush> solids = new ArrayList<>();
        for (MapEntity entity : leftOut) {
            if (entity.isWorld()) {
                solids.addAll(Shapes.of(entity, warnings));
            }
        }
        for (List<Brush> brushes : List.of(mists, liquids, others)) {
            if (solids.isEmpty()) {
                solids.addAll(brushes);
                brushes.clear();
            }
        }
        if (solids.isEmpty()) {
            throw new MapException(0, "the map has no solid brush; add a floor to worldspawn");
        }
        warnings.add(
                solids.get(0).faces.get(0).plane().line(),
                "no brush is solid in a deathmatch, so this one and its like are made so; add a floor to worldspawn");
        return solids;
    }

    private void add(MapEntity entity) throws MapException {
        switch (entity.className()) {
            case "info_player_deathmatch",
                    "info_player_team1",
                    "info_player_team2",
                    "team_ctf_redspawn",
                    "team_ctf_bluespawn" -> placements.addSpawn(entity, Side.NONE);
            case "info_player_attacker" -> placements.addSpawn(entity, Side.ATTACKERS);
            case "info_player_defender" -> placements.addSpawn(entity, Side.DEFENDERS);
            case "info_player_start", "info_player_coop", "team_ctf_redplayer", "team_ctf_blueplayer" ->
                placements.addSpareSpawn(entity);
            case "item_health", "item_health_medium", "item_health_large", "item_health_mega", "item_healthkit" ->
                placements.addHealthPack(entity);
            case "info_control_point" -> placements.addControlPoint(entity);
            case "func_illusionary", "func_detail_illusionary" -> decor.addAll(Shapes.of(entity, warnings));
            case "func_train", "func_plat", "func_gate" -> addSolid(entity);
            case "trigger_teleport", "trigger_push", "trigger_hurt", "func_spawnroom" ->
                addZone(entity, Shapes.of(entity, warnings));
            case "trigger_multiple" -> addEffectOrIgnore(entity);
            case "misc_teleporter" -> addTeleporterPad(entity);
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

    private void addEffectOrIgnore(MapEntity trigger) {
        MapEntity effect = targets.effectOf(trigger);
        if (effect == null) {
            warnings.ignore(trigger.line, trigger.className());
        } else {
            addZone(effect, Shapes.ofOptional(trigger, warnings));
        }
    }

    /** Quake 2's teleporter is a point, 24 units over a disc that the game draws for it. */
    private void addTeleporterPad(MapEntity entity) {
        Spot origin = placements.originOf(entity);
        if (origin != null) {
            Spot floor = origin.plus(0, -0.75, 0);
            Texture glow = new Texture("glow_purple");
            if (addZone(entity, List.of(BrushBuilder.box(floor, 0.25, 1.5, glow)))) {
                decor.add(BrushBuilder.box(floor, 0.75, 0.125, glow));
            }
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

    private boolean addZone(MapEntity entity, List<Brush> brushes) {
        if (brushes.isEmpty()) {
            warnings.add(entity.line, entity.className() + " has no brush and is left out");
        } else if (warnings.hasRoom(zones, MapLimits.ZONES, entity.line, entity.className())) {
            Zone zone = Zones.of(entity, new Geometry(brushes), targets, placements, warnings);
            return zone != null && zones.add(zone);
        }
        return false;
    }

    private void addSolid(MapEntity entity) throws MapException {
        List<Brush> brushes = new ArrayList<>();
        for (Brush brush : Shapes.of(entity, warnings)) {
            if (brush.contents == Texture.Contents.SOLID || brush.contents == Texture.Contents.CLIP) {
                brushes.add(brush);
            }
        }
        if (brushes.isEmpty()) {
            warnings.add(entity.line, entity.className() + " has no solid brush and is left out");
            return;
        }
        Bounds drawn = new Geometry(brushes).bounds();
        Geometry local = Shapes.seenFrom(drawn.baseCentre(), brushes, warnings);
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
}
