package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.level.check.Warnings;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Convex brushes behind a spatial index. A query only ever lowers {@link Trace#fraction}, so several geometries can be
 * traced into one trace, and the caller resets it. Boxes are upright, and given by their centre.
 */
public final class Geometry {
    /** Sweeps stop this far from a plane. A box that is already nearer may slide along the plane, or leave it. */
    public static final double SKIN = 1.0 / 256;

    private final List<Brush> brushes;
    private final BrushTree tree;
    private final Bounds bounds;

    public Geometry(List<Brush> brushes) {
        this.brushes = brushes;
        tree = new BrushTree(brushes);
        Bounds all = brushes.isEmpty() ? new Bounds(0, 0, 0, 0, 0, 0) : brushes.get(0).bounds;
        for (Brush brush : brushes) {
            all = all.union(brush.bounds);
        }
        bounds = all;
    }

    /** A box turned by yaw, with the centre of its base at the origin. Its width lies across the direction of yaw. */
    public static Geometry box(double halfWidth, double height, double halfDepth, int yaw) {
        double sin = yaw % Angles.QUARTER == 0 ? Numbers.round(Angles.sin(yaw)) : Angles.sin(yaw);
        double cos = yaw % Angles.QUARTER == 0 ? Numbers.round(Angles.cos(yaw)) : Angles.cos(yaw);
        List<Plane> sides = new ArrayList<>();
        for (int sign = 1; sign >= -1; sign -= 2) {
            sides.add(new Plane(0, sign, 0, sign > 0 ? height : 0, Texture.PLAIN, 0));
            sides.add(new Plane(sign * cos, 0, -sign * sin, halfWidth, Texture.PLAIN, 0));
            sides.add(new Plane(sign * sin, 0, sign * cos, halfDepth, Texture.PLAIN, 0));
        }
        Brush brush = BrushBuilder.build(sides, 0, new Warnings());
        if (brush == null) {
            throw new IllegalArgumentException("A box needs a volume");
        }
        return new Geometry(Collections.singletonList(brush));
    }

    /**
     * Moves a box until it meets a brush, clip brushes included. A box that starts inside a brush is stopped by it only
     * if it would also end there; the normal is then the shortest way out.
     */
    public void sweep(
            double x,
            double y,
            double z,
            double dx,
            double dy,
            double dz,
            double halfWidth,
            double halfHeight,
            Trace trace) {
        tree.begin(trace.walk, trace.move.set(x, y, z, dx, dy, dz, halfWidth, halfHeight));
        Brush brush;
        while ((brush = tree.next(trace.walk, trace.fraction)) != null) {
            brush.sweep(trace.move, trace);
        }
    }

    /** Touching is not overlapping. The trace's answer is left as it was. */
    public boolean overlaps(double x, double y, double z, double halfWidth, double halfHeight, Trace scratch) {
        tree.begin(scratch.walk, scratch.move.set(x, y, z, 0, 0, 0, halfWidth, halfHeight));
        Brush brush;
        while ((brush = tree.next(scratch.walk, 1)) != null) {
            if (brush.overlaps(x, y, z, halfWidth, halfHeight)) {
                return true;
            }
        }
        return false;
    }

    /** Has no skin, and passes through clip brushes. One that starts inside a brush stops at once. */
    public void ray(double x, double y, double z, double dx, double dy, double dz, Trace trace) {
        tree.begin(trace.walk, trace.move.set(x, y, z, dx, dy, dz, 0, 0));
        Brush brush;
        while ((brush = tree.next(trace.walk, trace.fraction)) != null) {
            if (brush.contents != Texture.Contents.CLIP) {
                brush.ray(trace.move, trace);
            }
        }
    }

    public Bounds bounds() {
        return bounds;
    }

    /** The polygons that can be seen. They are worked out on each call, since a server never needs them. */
    public List<Face> faces() {
        return VisibleFaces.of(brushes, tree);
    }

    /** Shared, not copied: read it only. */
    public List<Brush> brushes() {
        return brushes;
    }

    public int brushCount() {
        return brushes.size();
    }

    /** The same for any order of the brushes. */
    public int hash() {
        int sum = 0;
        for (Brush brush : brushes) {
            sum += brush.hash();
        }
        return sum;
    }
}
