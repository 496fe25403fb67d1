package dev.hindsight.game.body;

/** Copies a {@link Shape}. */
public final class Shapes {
    private Shapes() {}

    public static void copy(Shape from, Shape to) {
        to.halfWidth = from.halfWidth;
        to.height = from.height;
        to.halfDepth = from.halfDepth;
        to.headRadius = from.headRadius;
        to.headHeight = from.headHeight;
        to.model = from.model;
    }
}
