package dev.hindsight.level.geometry;

/** An upright box, given by its centre, and the way that it is to go. A ray is a box of no size. */
final class Move {
    double x;
    double y;
    double z;
    double dx;
    double dy;
    double dz;
    double halfWidth;
    double halfHeight;

    Move set(double x, double y, double z, double dx, double dy, double dz, double halfWidth, double halfHeight) {
        this.x = x;
        this.y = y;
        this.z = z;
        this.dx = dx;
        this.dy = dy;
        this.dz = dz;
        this.halfWidth = halfWidth;
        this.halfHeight = halfHeight;
        return this;
    }
}
