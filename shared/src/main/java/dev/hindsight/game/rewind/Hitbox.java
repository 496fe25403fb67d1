package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.HitShape;
import dev.hindsight.engine.rewind.Ray;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Shapes;
import dev.hindsight.game.body.Teams;
import org.joml.Vector3d;

/** An entity's {@link Shape} and side, as the history keeps them. */
final class Hitbox implements HitShape {
    /** A shape is rounded to the centimetre, and its brushes are not. */
    private static final double ROUNDING_METRES = 0.02;

    private final Shape shape = new Shape();
    private int side;

    @Override
    public boolean copyFrom(World world, int entity) {
        Shape own = world.find(entity, Shape.TYPE);
        if (own != null) {
            Shapes.copy(own, shape);
            side = Teams.sideOf(world, entity);
        }
        return own != null;
    }

    @Override
    public void bound(Pose pose, Vector3d min, Vector3d max) {
        // A thick ray makes heroes bigger, and nothing else.
        double margin = shape.headRadius > 0 ? ShotRay.MAX_RADIUS : ROUNDING_METRES;
        boolean turns = shape.model == Shape.NO_MODEL;
        // The half diagonal holds a box at any yaw.
        double reachX =
                turns ? Numbers.length(shape.halfWidth + margin, shape.halfDepth + margin) : shape.halfWidth + margin;
        double reachZ = turns ? reachX : shape.halfDepth + margin;
        double top = Numbers.max(shape.height, shape.headHeight + shape.headRadius) + margin;
        min.set(pose.x - reachX, pose.y - ROUNDING_METRES, pose.z - reachZ);
        max.set(pose.x + reachX, pose.y + top, pose.z + reachZ);
    }

    @Override
    public void trace(World world, Ray ray, int entity, Pose pose) {
        Traces.againstShape(world, (ShotRay) ray, entity, pose, shape, side);
    }
}
