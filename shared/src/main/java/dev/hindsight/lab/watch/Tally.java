package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.Difference;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import org.jspecify.annotations.Nullable;

/** The counters that both ends of a run add to. Only the ticks from {@link #firstTick} to {@link #lastTick} count. */
final class Tally {
    int firstTick;
    int lastTick = Integer.MAX_VALUE;
    /** Clients run ahead, so when a run stops they have already made presses and rays for later ticks. */
    int lastInputTick = Integer.MAX_VALUE;

    /** By seat. The netcode calls no client starved before its first input, but the server is guessing all the same. */
    final boolean[] hasBegun = new boolean[Ids.SEATS];

    final RayBook rays = new RayBook();
    final ProjectileBook projectiles = new ProjectileBook();
    final PressBook presses = new PressBook();
    int mispredictions;
    int extrapolatedTicks;
    int killCams;
    int outOfSight;
    int withheld;
    int sightings;
    int popIns;
    double minTickMs = Ticks.MS;
    double maxTickMs = Ticks.MS;
    int desyncs;

    @Nullable
    Difference firstDesync;

    boolean countsInput(int tick) {
        return tick >= firstTick && tick <= lastInputTick;
    }

    boolean counts(int tick) {
        return tick >= firstTick && tick <= lastTick;
    }
}
