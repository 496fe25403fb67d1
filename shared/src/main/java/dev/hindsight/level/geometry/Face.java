package dev.hindsight.level.geometry;

/** A convex polygon to draw. */
public final class Face {
    private final double[] vertices;
    private final Plane plane;

    Face(double[] vertices, Plane plane) {
        this.vertices = vertices;
        this.plane = plane;
    }

    /** x, y and z of each corner, counter-clockwise from outside. The array is shared: do not write to it. */
    public double[] vertices() {
        return vertices;
    }

    public double normalX() {
        return plane.x();
    }

    public double normalY() {
        return plane.y();
    }

    public double normalZ() {
        return plane.z();
    }

    /** In lower case. */
    public String texture() {
        return plane.texture().name;
    }

    public Material material() {
        return plane.texture().material;
    }

    /** 0xRRGGBB. */
    public int tint() {
        return plane.texture().tint;
    }

    public int triangleCount() {
        return vertices.length / 3 - 2;
    }

    public Plane plane() {
        return plane;
    }
}
