package dev.hindsight.lab.watch;

import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.event.Event;
import dev.hindsight.game.event.Shot;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** One side's account of a ray: when it ran, from where, at which view, and what it met. */
record FiredRay(
        int seat,
        int inputTick,
        int ordinal,
        boolean onServer,
        int tick,
        int target,
        boolean head,
        boolean beyondCap,
        int depthSteps,
        Vector3d origin,
        int yaw,
        int pitch,
        IdSet drawn) {
    /** {@code drawn} is what the client's frame held. The server has none. */
    static FiredRay of(
            int seat, Event event, Shot shot, Vector3d eye, int target, boolean head, @Nullable IdSet drawn) {
        return new FiredRay(
                seat,
                event.inputTick,
                event.ordinal,
                drawn == null,
                event.tick,
                target,
                head,
                event.uncertain,
                shot.depthSteps,
                new Vector3d(eye),
                shot.yaw,
                shot.pitch,
                drawn == null ? new IdSet(0) : drawn);
    }
}
