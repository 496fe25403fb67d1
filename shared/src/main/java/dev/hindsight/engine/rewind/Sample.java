package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Shapes;
import dev.hindsight.game.body.Teams;

/** One entity at one tick. */
public final class Sample {
    int tick = Frame.NO_TICK;
    final Pose pose = new Pose();
    public final Shape shape = new Shape();
    public boolean hasShape;
    public int side;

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
