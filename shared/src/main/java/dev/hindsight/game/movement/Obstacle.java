package dev.hindsight.game.movement;

import dev.hindsight.game.body.Shape;
import dev.hindsight.level.geometry.Geometry;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** A solid as collision sees it on this tick. */
final class Obstacle {
    final Vector3d position = new Vector3d();
    /** How far it moved in this tick. */
    final Vector3d shift = new Vector3d();

    int entity;
    double reach;
    Geometry geometry = Geometry.box(1, 1, 1, 0);

    private boolean isBox;
    private double halfWidth;
    private double height;
    private double halfDepth;
    private int yaw;

    void takeShape(Shape shape, int yaw, @Nullable Geometry model) {
        reach = shape.halfWidth + shape.halfDepth;
        boolean sameBox = isBox
                && halfWidth == shape.halfWidth
                && height == shape.height
                && halfDepth == shape.halfDepth
                && this.yaw == yaw;
        if (model != null) {
            geometry = model;
        } else if (!sameBox) {
            geometry = Geometry.box(shape.halfWidth, shape.height, shape.halfDepth, yaw);
        }
        isBox = model == null;
        halfWidth = shape.halfWidth;
        height = shape.height;
        halfDepth = shape.halfDepth;
        this.yaw = yaw;
    }

    boolean isNear(double x, double z, double margin) {
        return Math.abs(x - position.x) < reach + margin && Math.abs(z - position.z) < reach + margin;
    }
}
