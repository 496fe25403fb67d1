package dev.hindsight.client.scene;

import dev.hindsight.engine.math.Numbers;
import org.joml.Vector3d;

/** A point of view. Angles are radians: yaw is 0 along -z and grows to the left, and pitch grows upward. */
public final class Camera {
    public static final double NEAR = 0.05;
    public static final double FAR = 700;

    public final Vector3d eye = new Vector3d();
    public final Vector3d forward = new Vector3d(0, 0, -1);
    public final Vector3d right = new Vector3d(1, 0, 0);
    public final Vector3d up = new Vector3d(0, 1, 0);
    public double yaw;
    public double pitch;

    /** The tangent of half the vertical field of view. */
    public double spread = 0.7;

    /** Width over height. */
    public double aspect = 16.0 / 9;

    public void place(double x, double y, double z, double yaw, double pitch) {
        this.yaw = yaw;
        this.pitch = pitch;
        eye.set(x, y, z);
        forward.set(-Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), -Math.cos(yaw) * Math.cos(pitch));
        right.set(Math.cos(yaw), 0, -Math.sin(yaw));
        right.cross(forward, up);
    }

    public void lookAt(double x, double y, double z, double targetX, double targetY, double targetZ) {
        double dx = targetX - x;
        double dz = targetZ - z;
        place(x, y, z, Math.atan2(-dx, -dz), Math.atan2(targetY - y, Numbers.length(dx, dz)));
    }

    /** Takes the horizontal field of view of a 16:9 picture. A wider picture sees more, and a narrow one keeps 4:3. */
    public void setFieldOfView(double degrees) {
        spread = Math.tan(degrees * Math.PI / 360) * 9 / 16 * Numbers.clamp(4.0 / 3 / aspect, 1, 1.8);
    }

    public double distanceTo(double x, double y, double z) {
        return Numbers.length(x - eye.x, y - eye.y, z - eye.z);
    }

    /** Gives x and y from -1 to 1 across the picture, with y up, and z as the depth in metres. */
    public Vector3d project(double x, double y, double z, Vector3d out) {
        double depth = along(forward, x, y, z);
        return out.set(along(right, x, y, z) / (depth * spread * aspect), along(up, x, y, z) / (depth * spread), depth);
    }

    /** Whether any of a sphere may be in the picture. */
    public boolean sees(double x, double y, double z, double radius) {
        double reach = (along(forward, x, y, z) + radius) * spread;
        return reach > 0
                && Math.abs(along(right, x, y, z)) - radius < reach * aspect
                && Math.abs(along(up, x, y, z)) - radius < reach;
    }

    private double along(Vector3d axis, double x, double y, double z) {
        return (x - eye.x) * axis.x + (y - eye.y) * axis.y + (z - eye.z) * axis.z;
    }
}
