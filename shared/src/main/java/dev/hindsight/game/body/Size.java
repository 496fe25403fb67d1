package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.World;

/** The declared measures of a {@link Shape}, in metres. */
public record Size(double width, double height, double depth, double headRadius, double headHeight) {
    public static Size box(double width, double height, double depth) {
        return new Size(width, height, depth, 0, 0);
    }

    public Size withHead(double radius, double centreHeight) {
        return new Size(width, height, depth, radius, centreHeight);
    }

    public Shape attach(World world, int entity) {
        Shape shape = world.add(entity, Shape.TYPE);
        shape.halfWidth = width / 2;
        shape.height = height;
        shape.halfDepth = depth / 2;
        shape.headRadius = headRadius;
        shape.headHeight = headHeight;
        return shape;
    }
}
