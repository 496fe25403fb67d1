package dev.hindsight.ecs;

/** Behaviour with no state. */
@FunctionalInterface
public interface GameSystem {
    void run(World world);
}
