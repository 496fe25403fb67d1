package dev.hindsight.game.rewind;

import dev.hindsight.ecs.World;

/** The past of poses and eyes. A client's confirmed, predicted and drawn worlds share one. */
public final class History {
    public final PoseHistory poses;
    public final EyeHistory eyes;

    public History(int ticks) {
        poses = new PoseHistory(ticks);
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
