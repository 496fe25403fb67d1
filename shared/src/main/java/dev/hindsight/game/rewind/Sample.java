package dev.hindsight.game.rewind;

import dev.hindsight.ecs.Frame;
import dev.hindsight.ecs.World;
import dev.hindsight.game.body.Pose;
import dev.hindsight.game.body.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Shapes;
import dev.hindsight.game.body.Teams;

/** One entity at one tick. */
final class Sample {
    int tick = Frame.NO_TICK;
    final Pose pose = new Pose();
    final Shape shape = new Shape();
    boolean hasShape;
    int side;

    void take(World world, int entity, Pose source) {
        tick = world.tick();
        Poses.copy(source, pose);
        side = Teams.sideOf(world, entity);
        Shape own = world.find(entity, Shape.TYPE);
        hasShape = own != null;
        if (own != null) {
            Shapes.copy(own, shape);
        }
    }
}
