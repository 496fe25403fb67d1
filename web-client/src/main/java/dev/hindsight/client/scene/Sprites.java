package dev.hindsight.client.scene;

import org.joml.Vector3d;

/** Adds flat, patterned quads to a view. Place the camera first: most of them turn to face it. */
public final class Sprites {
    public final Batch batch;
    private final Camera camera;
    private final Vector3d across = new Vector3d();
    private final Vector3d along = new Vector3d();
    private double pattern;
    private int colour;
    private double opacity;

    Sprites(Camera camera, int capacity) {
        this.camera = camera;
        batch = new Batch(DrawList.SPRITE_FLOATS, capacity);
    }

    /** Sets the look of the quads that follow. */
    public Sprites style(Sprite sprite, int colour, double opacity) {
        pattern = sprite.ordinal();
        this.colour = colour;
        this.opacity = opacity;
        return this;
    }

    public void facing(double x, double y, double z, double radius, double spin) {
        double cos = Math.cos(spin) * radius;
        double sin = Math.sin(spin) * radius;
        along.set(camera.right).mul(cos).fma(sin, camera.up);
        across.set(camera.up).mul(cos).fma(-sin, camera.right);
        add(x, y, z);
    }

    /** A quad on a surface, lifted just enough not to flicker. */
    public void lying(double x, double y, double z, double normalX, double normalY, double normalZ, double radius) {
        if (Math.abs(normalY) > 0.9) {
            along.set(normalY, -normalX, 0);
        } else {
            along.set(normalZ, 0, -normalX);
        }
        along.normalize(radius).cross(normalX, normalY, normalZ, across);
        double lift = 0.006 + 0.0008 * camera.distanceTo(x, y, z);
        add(x + normalX * lift, y + normalY * lift, z + normalZ * lift);
    }

    /** A ribbon between two points, of a width in metres. */
    public void ribbon(double fromX, double fromY, double fromZ, double toX, double toY, double toZ, double width) {
        along.set(toX - fromX, toY - fromY, toZ - fromZ).mul(0.5);
        along.cross(fromX - camera.eye.x, fromY - camera.eye.y, fromZ - camera.eye.z, across);
        if (across.lengthSquared() > 1e-12) {
            across.normalize(width / 2);
            add(fromX + along.x, fromY + along.y, fromZ + along.z);
        }
    }

    /** A ribbon that looks about as thick at any distance. A weight of 1 is a fine line. */
    public void line(double fromX, double fromY, double fromZ, double toX, double toY, double toZ, double weight) {
        double distance = Math.min(camera.distanceTo(fromX, fromY, fromZ), camera.distanceTo(toX, toY, toZ));
        ribbon(fromX, fromY, fromZ, toX, toY, toZ, weight * 0.007 * camera.spread * Math.max(distance, 1));
    }

    /** The twelve edges of a box that stands on (x, y, z) and is turned by a yaw in radians. */
    public void wireBox(
            double x,
            double y,
            double z,
            double halfWidth,
            double height,
            double halfDepth,
            double yaw,
            double weight) {
        double cos = Math.cos(yaw);
        double sin = Math.sin(yaw);
        double lastX = x + cos * halfWidth - sin * halfDepth;
        double lastZ = z - sin * halfWidth - cos * halfDepth;
        for (int corner = 0; corner < 4; corner++) {
            double side = corner == 0 || corner == 3 ? halfWidth : -halfWidth;
            double back = corner < 2 ? halfDepth : -halfDepth;
            double nextX = x + cos * side + sin * back;
            double nextZ = z - sin * side + cos * back;
            line(lastX, y, lastZ, nextX, y, nextZ, weight);
            line(lastX, y + height, lastZ, nextX, y + height, nextZ, weight);
            line(nextX, y, nextZ, nextX, y + height, nextZ, weight);
            lastX = nextX;
            lastZ = nextZ;
        }
    }

    private void add(double x, double y, double z) {
        batch.add(x, y, z, pattern);
        batch.add(along.x, along.y, along.z, colour);
        batch.add(across.x, across.y, across.z, opacity);
    }
}
