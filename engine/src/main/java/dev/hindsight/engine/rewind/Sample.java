package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;

/** One entity at one tick. */
final class Sample {
    int tick = Frame.NO_TICK;
    final Pose pose = new Pose();
    final HitShape shape;
    boolean hasShape;

    Sample(HitShape shape) {
        this.shape = shape;
    }

    void take(World world, int entity, Pose source) {
        tick = world.tick();
        Poses.copy(source, pose);
        hasShape = shape.copyFrom(world, entity);
    }
}
