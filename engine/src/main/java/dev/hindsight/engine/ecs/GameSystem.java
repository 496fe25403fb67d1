package dev.hindsight.engine.ecs;

/** Behaviour with no state. */
@FunctionalInterface
public interface GameSystem {
    void run(World world);
}
