package dev.hindsight.level;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;
import dev.hindsight.level.format.MapEntity;
import dev.hindsight.level.geometry.Brush;
import dev.hindsight.level.geometry.BrushBuilder;
import dev.hindsight.level.geometry.Face;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Guesses;
import dev.hindsight.level.geometry.Markings;
import dev.hindsight.level.geometry.Patch;
import dev.hindsight.level.geometry.Plane;
import dev.hindsight.level.geometry.Spot;
import java.util.ArrayList;
import java.util.List;

/** Builds the brushes of an entity, those of its patches included. */
final class Shapes {
    private Shapes() {}

    /** Refuses the map for a brush that is out of reach. */
    static List<Brush> of(MapEntity entity, Warnings warnings) throws MapException {
        List<Brush> brushes = new ArrayList<>();
        boolean liquid = isLiquid(entity);
        for (MapEntity.Sides sides : entity.brushes) {
            List<Plane> planes =
                    liquid ? flooded(sides.planes(), liquidBySkin(entity)) : Guesses.settle(sides.planes(), warnings);
            Brush brush = BrushBuilder.build(planes, sides.line(), warnings);
            if (brush != null) {
                for (int axis = 0; axis < 3; axis++) {
                    if (Numbers.max(brush.bounds.max(axis), -brush.bounds.min(axis)) > MapLimits.EXTENT_METRES) {
                        throw MapException.pastExtent(sides.line());
                    }
                }
                brushes.add(brush);
            }
        }
        for (Patch patch : entity.patches) {
            brushes.addAll(patch.facets(warnings));
        }
        return brushes;
    }

    /** For an entity that a map can do without: a brush that is out of reach leaves it out, with a warning. */
    static List<Brush> ofOptional(MapEntity entity, Warnings warnings) {
        try {
            return of(entity, warnings);
        } catch (MapException fault) {
            warnings.add(fault.line(), entity.className() + " is left out: its " + fault.getMessage());
            return new ArrayList<>();
        }
    }

    /** Whether the entity makes a liquid of its brushes, whatever their textures. */
    static boolean isLiquid(MapEntity entity) {
        return switch (entity.className()) {
            case "func_water" -> true;
            case "func_illusionary", "func_door" -> liquidBySkin(entity) != 0;
            default -> false;
        };
    }

    /** Half-Life keeps an entity's contents in "skin". Zero if that names no liquid. */
    private static int liquidBySkin(MapEntity entity) {
        double skin = entity.number("skin", 0);
        return skin == -3 ? Markings.WATER : skin == -4 ? Markings.SLIME : skin == -5 ? Markings.LAVA : 0;
    }

    private static List<Plane> flooded(List<Plane> sides, int liquidFlag) {
        List<Plane> flooded = new ArrayList<>();
        for (Plane side : sides) {
            flooded.add(side.with(side.texture().asLiquid(liquidFlag)));
        }
        return flooded;
    }

    /** The same brushes, with this spot as their origin. */
    static Geometry seenFrom(Spot origin, List<Brush> brushes, Warnings warnings) {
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
}
