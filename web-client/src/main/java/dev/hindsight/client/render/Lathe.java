package dev.hindsight.client.render;

import dev.hindsight.client.scene.Mesh;

/**
 * The triangles of a {@link Mesh}: an outline repeated in rings from bottom to top. A vertex is its place on a unit shape
 * and the direction in which the bevel pulls it in, so that a bevel keeps its width when a part is stretched.
 */
final class Lathe {
    static final int VERTEX_FLOATS = 8;

    /** For each point of a box's outline: x, z, and whether the bevel pulls it in along x rather than z. */
    private static final String BOX_OUTLINE = "++z++x-+x-+z--z--x+-x+-z";

    final float[] vertices;
    final short[] indices;
    private final int sides;
    private int indexCount;

    Lathe(Mesh mesh) {
        sides = mesh == Mesh.BOX ? 8 : 10;
        int rings = mesh == Mesh.BALL ? 6 : 4;
        vertices = new float[rings * sides * VERTEX_FLOATS];
        indices = new short[6 * sides * (rings - 1) + 6 * (sides - 2)];
        for (int ring = 0; ring < rings; ring++) {
            for (int side = 0; side < sides; side++) {
                addVertex(mesh, ring, rings, side);
                if (ring > 0) {
                    int below = (ring - 1) * sides;
                    int next = (side + 1) % sides;
                    addTriangle(below + side, below + sides + side, below + next);
                    addTriangle(below + next, below + sides + side, below + sides + next);
                }
            }
        }
        int top = (rings - 1) * sides;
        for (int side = 2; side < sides; side++) {
            addTriangle(0, side - 1, side);
            addTriangle(top, top + side, top + side - 1);
        }
    }

    private void addVertex(Mesh mesh, int ring, int rings, int side) {
        int at = (ring * sides + side) * VERTEX_FLOATS;
        double x = Math.cos(2 * Math.PI * side / sides);
        double z = Math.sin(2 * Math.PI * side / sides);
        if (mesh == Mesh.BALL) {
            double latitude = Math.PI * ((ring + 0.5) / rings - 0.5);
            put(at, 0.52 * x * Math.cos(latitude), 0.52 * Math.sin(latitude), 0.52 * z * Math.cos(latitude));
            return;
        }
        double y = ring < 2 ? -1 : 1;
        double cap = ring == 0 || ring == rings - 1 ? 1 : 0;
        double pullX = cap;
        double pullZ = cap;
        if (mesh == Mesh.BOX) {
            x = BOX_OUTLINE.charAt(3 * side) == '+' ? 1 : -1;
            z = BOX_OUTLINE.charAt(3 * side + 1) == '+' ? 1 : -1;
            pullX = BOX_OUTLINE.charAt(3 * side + 2) == 'x' ? 1 : cap;
            pullZ = BOX_OUTLINE.charAt(3 * side + 2) == 'z' ? 1 : cap;
        }
        put(at, x / 2, y / 2, z / 2);
        put(at + 4, x * pullX, y * (1 - cap), z * pullZ);
    }

    private void put(int at, double x, double y, double z) {
        vertices[at] = (float) x;
        vertices[at + 1] = (float) y;
        vertices[at + 2] = (float) z;
    }

    private void addTriangle(int a, int b, int c) {
        indices[indexCount++] = (short) a;
        indices[indexCount++] = (short) b;
        indices[indexCount++] = (short) c;
    }
}
