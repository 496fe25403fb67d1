package dev.hindsight.engine.net.client;

import dev.hindsight.engine.GameDefinition;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.View;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.History;

/** Moves the others on past the newest snapshot, to the moment at which the server will test shots. */
final class DeadReckoning {
    /** Velocity is taken over a few ticks, since a pose is rounded. */
    private static final int BASE_TICKS = 3;

    private static final int MAX_BASE_TICKS = Switches.MAX_SNAPSHOT_TICKS;

    private final History history;
    private final GameDefinition game;
    private final View ahead = new View();

    DeadReckoning(GameDefinition game, History history) {
        this.game = game;
        this.history = history;
    }

    /** The world shows the newest snapshot. */
    void advance(World world, double ticks) {
        int newest = world.tick();
        ahead.lookBack(newest, -Numbers.round(ticks * View.STEPS));
        for (int id = world.first(Pose.TYPE); id != Ids.NONE; id = world.next(Pose.TYPE, id)) {
            Pose pose = world.get(id, Pose.TYPE);
            // A platform needs no guess: prediction has already worked out where it will be.
            if (!(history.isPredictedByAll(world, id) && history.poseAt(id, ahead, pose))) {
                carryOn(world, id, pose, ticks);
            }
        }
    }

    private void carryOn(World world, int entity, Pose pose, double ticks) {
        for (int back = BASE_TICKS; back <= MAX_BASE_TICKS; back++) {
            Pose earlier = history.recordedPose(entity, world.tick() - back);
            if (earlier != null && earlier.epochTick == pose.epochTick) {
                double scale = ticks / back;
                double dx = (pose.x - earlier.x) * scale;
                double dy = (pose.y - earlier.y) * scale;
                double dz = (pose.z - earlier.z) * scale;
                game.extrapolate(world, pose, dx, dy, dz);
                return;
            }
        }
    }
}
