package dev.hindsight.engine;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Schedule;
import dev.hindsight.engine.ecs.Schema;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.input.InputType;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.History;
import dev.hindsight.engine.rewind.HitShape;
import dev.hindsight.engine.rewind.LagCompensation;

/** All that the engine needs to know of a game. The server and each client are given equal ones. */
public interface GameDefinition {
    /** The components that are sent, rolled back and recorded. */
    Schema schema();

    InputType input();

    /** The systems of a tick, of which clients run the predicted ones. */
    Schedule schedule();

    /** A history that keeps this game's {@link HitShape}s. */
    History newHistory(int ticks);

    /** Gives a new world what never changes, such as its level. */
    default void prepare(World world) {}

    /** Changes each time that an avatar is brought into play. No client can predict that, so it is no misprediction. */
    default int spawnTick(World world, int avatar) {
        Pose pose = world.find(avatar, Pose.TYPE);
        return pose == null ? Frame.NO_TICK : pose.epochTick;
    }

    /** On a tick that a client's clock skipped, the avatar gets an empty input. This may restore its aim. */
    default void keepAim(World world, int avatar) {}

    /** Moves a pose on by a guess, past the newest snapshot. A game with walls stops it at them. */
    default void extrapolate(World world, Pose pose, double dx, double dy, double dz) {
        pose.x += dx;
        pose.y += dy;
        pose.z += dz;
    }

    /** An empty world, whose shots are traced through this history. */
    default World newWorld(History history) {
        World world = new World(schema());
        world.single(LagCompensation.TYPE).history = history;
        prepare(world);
        return world;
    }
}
