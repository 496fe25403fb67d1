package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.Warnings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Makes thin brushes behind the cells of a patch. Corners go clockwise, seen from the front. */
final class Facets {
    private static final double THICKNESS = 1 / Spot.UNITS_PER_METRE;
    /** A narrower triangle is a cell's corner that has shrunk to a line, as at the tip of a cone. */
    private static final double LEAST_WIDTH = 1e-4;

    final List<Brush> brushes = new ArrayList<>();

    private final Texture front;
    private final Texture back;
    private final int line;
    /** A sliver that makes no brush is no fault of the mapper's. */
    private final Warnings unreported = new Warnings();

    Facets(Texture front, int line) {
        this.front = front;
        this.line = line;
        // As in Quake 3, a patch is seen from one side, unless it is one that can be seen through.
        back = front.material == Material.GLASS || front.material == Material.GRATE ? front : Texture.FACET_EDGE;
    }

    /** One brush if the cell is flat and convex, and otherwise one for each triangle. */
    void addCell(Spot a, Spot b, Spot c, Spot d) {
        Plane first = planeOf(a, b, c);
        Plane second = planeOf(a, c, d);
        if (first != null
                && agrees(first, second)
                && agrees(first, planeOf(a, b, d))
                && agrees(first, planeOf(b, c, d))) {
            add(first, a, b, c, d);
        } else {
            add(first, a, b, c);
            add(second, a, c, d);
        }
    }

    private static boolean agrees(Plane plane, @Nullable Plane other) {
        return other != null && plane.coincidesWith(other);
    }

    private @Nullable Plane planeOf(Spot a, Spot b, Spot c) {
        double longest = Numbers.max(a.distanceTo(b), Numbers.max(b.distanceTo(c), c.distanceTo(a)));
        double doubleArea = Math.sqrt(a.to(b).cross(a.to(c)).lengthSquared());
        return doubleArea <= LEAST_WIDTH * longest ? null : Plane.through(a, b, c, front, line);
    }

    private void add(@Nullable Plane surface, Spot... corners) {
        if (surface == null) {
            return;
        }
        List<Plane> sides = new ArrayList<>();
        sides.add(surface);
        sides.add(new Plane(-surface.x(), -surface.y(), -surface.z(), THICKNESS - surface.distance(), back, line));
        for (int i = 0; i < corners.length; i++) {
            Spot raised = corners[i].plus(surface.x(), surface.y(), surface.z());
            Plane edge = Plane.through(corners[i], corners[(i + 1) % corners.length], raised, Texture.FACET_EDGE, line);
            if (edge == null) {
                return;
            }
            sides.add(edge);
        }
        Brush brush = BrushBuilder.build(sides, line, unreported);
        if (brush != null) {
            brushes.add(brush);
        }
    }
}
