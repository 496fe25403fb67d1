package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.rewind.History;

/** The past of poses and eyes. A client's confirmed, predicted and drawn worlds share one. */
public final class HeroHistory {
    public final History poses;
    public final EyeHistory eyes;

    public HeroHistory(int ticks) {
        poses = new History(ticks);
        eyes = new EyeHistory(ticks, poses);
    }

    /** Call it once the tick's state is rounded. */
    public void recordAll(World world) {
        poses.recordAll(world);
        eyes.record(world);
    }

    public void recordPredicted(World world, int seat) {
        poses.recordPredicted(world, seat);
        eyes.record(world);
    }
}
