package dev.hindsight.level;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.format.MapEntity;
import dev.hindsight.level.geometry.Bounds;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Spot;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows "target" to "targetname", to give trains their rounds and the payload its path. */
final class Targets {
    private static final double LIFT_WAIT_SECONDS = 1.5;
    private static final double LIFT_LIP = 8 / Spot.UNITS_PER_METRE;

    private final Map<String, MapEntity> byName = new HashMap<>();
    private final Map<String, MapEntity> effectsByName = new HashMap<>();
    private final List<MapEntity> cartNodes = new ArrayList<>();
    private final int rules;
    private final Warnings warnings;

    Targets(List<MapEntity> entities, int rules, Warnings warnings) {
        this.rules = rules;
        this.warnings = warnings;
        for (MapEntity entity : entities) {
            if (entity.origin() != null && !entity.text("targetname").isEmpty()) {
                byName.putIfAbsent(entity.text("targetname"), entity);
            }
            if (isEffect(entity) && !entity.text("targetname").isEmpty()) {
                effectsByName.putIfAbsent(entity.text("targetname"), entity);
            }
            if (entity.className().equals("payload_path")) {
                cartNodes.add(entity);
            }
        }
    }

    /** Quake 3's entities that act on whoever sets off the trigger that targets them. */
    static boolean isEffect(MapEntity entity) {
        return switch (entity.className()) {
            case "target_push", "target_teleporter", "target_kill" -> true;
            default -> false;
        };
    }

    /** A sound often has the same name, so this looks among effects only. */
    @Nullable
    MapEntity effectOf(MapEntity trigger) {
        return effectsByName.get(trigger.text("target"));
    }

    /** The point entity that this one targets; null, with a warning, when there is none. */
    @Nullable
    MapEntity targetOf(MapEntity entity) {
        MapEntity target = byName.get(entity.text("target"));
        if (target == null) {
            warnings.add(
                    entity.line,
                    entity.className() + " targets '" + Warnings.printable(entity.text("target"))
                            + "', but no point entity has that targetname");
        }
        return target;
    }

    /** A lift is drawn at the top of its travel. */
    static Mover lift(MapEntity entity, Geometry local, Bounds drawn) {
        double height = entity.number("height", 0) / Spot.UNITS_PER_METRE;
        double travel = height > 0 ? height : drawn.maxY() - drawn.minY() - LIFT_LIP;
        Spot top = drawn.baseCentre();
        Spot bottom = top.plus(0, -Numbers.clamp(travel, 0, top.y() + MapLimits.EXTENT_METRES), 0);
        double wait = waitOf(entity, LIFT_WAIT_SECONDS);
        return new Mover(local, Arrays.asList(bottom, top), 0, new double[] {wait, wait}, speedOf(entity, 150));
    }

    /**
     * As in Quake, the lowest corner of a train meets each path_corner. A path may lead back to any of its corners. One that ends
     * is run there and back.
     */
    Mover train(MapEntity entity, Geometry local, Bounds drawn) {
        MapEntity first = targetOf(entity);
        if (first == null) {
            return new Mover(local, Collections.singletonList(drawn.baseCentre()), 0, new double[1], 1);
        }
        List<MapEntity> corners = chainFrom(first);
        int loopStart =
                corners.indexOf(byName.get(corners.get(corners.size() - 1).text("target")));
        if (loopStart < 0 || (loopStart > 0 && rules == Level.FIRST_RULES)) {
            loopStart = 0;
            for (int i = corners.size() - 2; i > 0; i--) {
                corners.add(corners.get(i));
            }
        }
        List<Spot> stops = new ArrayList<>();
        double[] waits = new double[corners.size()];
        for (MapEntity corner : corners) {
            waits[stops.size()] = waitOf(corner, 0);
            stops.add(Objects.requireNonNull(corner.origin())
                    .plus(local.bounds().maxX(), 0, local.bounds().minZ()));
        }
        return new Mover(local, stops, loopStart, waits, speedOf(entity, 100));
    }

    /** The path starts at the payload_path that no other one targets. */
    @Nullable
    CartPath cartPath() {
        if (cartNodes.isEmpty()) {
            return null;
        }
        Set<String> targeted = new HashSet<>();
        for (MapEntity node : cartNodes) {
            targeted.add(node.text("target"));
        }
        for (MapEntity node : cartNodes) {
            String name = node.text("targetname");
            if (node.origin() != null
                    && !node.text("target").isEmpty()
                    && (name.isEmpty() || !targeted.contains(name))) {
                CartPath path = cartPathFrom(node);
                if (path != null) {
                    return path;
                }
                break;
            }
        }
        warnings.add(
                cartNodes.get(0).line,
                "payload_path is left out: it needs two nodes or more, with a start that no node targets");
        return null;
    }

    private @Nullable CartPath cartPathFrom(MapEntity start) {
        List<Spot> nodes = new ArrayList<>();
        List<Integer> checkpoints = new ArrayList<>();
        for (MapEntity node : chainFrom(start)) {
            Spot spot = Objects.requireNonNull(node.origin());
            if (nodes.isEmpty() || spot.distanceTo(nodes.get(nodes.size() - 1)) > 0.01) {
                if (node.number("checkpoint", 0) != 0
                        && warnings.hasRoom(checkpoints, MapLimits.CHECKPOINTS, node.line, node.className())) {
                    checkpoints.add(nodes.size());
                }
                nodes.add(spot);
            }
        }
        return nodes.size() < 2 ? null : new CartPath(nodes, checkpoints);
    }

    private List<MapEntity> chainFrom(MapEntity first) {
        List<MapEntity> chain = new ArrayList<>();
        MapEntity node = first;
        while (node != null
                && !chain.contains(node)
                && warnings.hasRoom(chain, MapLimits.PATH_NODES, node.line, node.className())) {
            chain.add(node);
            node = node.text("target").isEmpty() ? null : targetOf(node);
        }
        return chain;
    }

    /** Quake's -1, "wait until triggered", becomes a pause. */
    private static double waitOf(MapEntity entity, double fallback) {
        double seconds = entity.number("wait", fallback);
        return seconds < 0 ? LIFT_WAIT_SECONDS : Numbers.min(seconds, 60);
    }

    private static double speedOf(MapEntity entity, double fallback) {
        double units = entity.number("speed", 0);
        return Numbers.clamp(units > 0 ? units : fallback, 8, 640) / Spot.UNITS_PER_METRE;
    }
}
