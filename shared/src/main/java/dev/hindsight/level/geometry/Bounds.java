package dev.hindsight.level.geometry;

import dev.hindsight.engine.math.Numbers;

/** An axis-aligned box. */
public record Bounds(double minX, double minY, double minZ, double maxX, double maxY, double maxZ) {
    static Bounds around(double[] points) {
        double[] box = {points[0], points[1], points[2], points[0], points[1], points[2]};
        for (int i = 3; i < points.length; i++) {
            box[i % 3] = Numbers.min(box[i % 3], points[i]);
            box[3 + i % 3] = Numbers.max(box[3 + i % 3], points[i]);
        }
        return new Bounds(box[0], box[1], box[2], box[3], box[4], box[5]);
    }

    public Bounds union(Bounds other) {
        return new Bounds(
                Numbers.min(minX, other.minX),
                Numbers.min(minY, other.minY),
                Numbers.min(minZ, other.minZ),
                Numbers.max(maxX, other.maxX),
                Numbers.max(maxY, other.maxY),
                Numbers.max(maxZ, other.maxZ));
    }

    public Spot baseCentre() {
        return new Spot((minX + maxX) / 2, minY, (minZ + maxZ) / 2);
    }

    /** Whether a box about (x, y, z) reaches into this one. */
    public boolean meets(double x, double y, double z, double halfWidth, double halfHeight) {
        return x + halfWidth > minX
                && x - halfWidth < maxX
                && y + halfHeight > minY
                && y - halfHeight < maxY
                && z + halfWidth > minZ
                && z - halfWidth < maxZ;
    }

    public double min(int axis) {
        return axis == 0 ? minX : axis == 1 ? minY : minZ;
    }

    public double max(int axis) {
        return axis == 0 ? maxX : axis == 1 ? maxY : maxZ;
    }
}
