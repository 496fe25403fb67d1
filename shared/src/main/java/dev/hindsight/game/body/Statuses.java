package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.World;

/** Reads {@link Status}. */
public final class Statuses {
    private Statuses() {}

    public static boolean canAct(Status status, int tick) {
        return !status.dead
                && tick >= status.frozenUntil
                && tick >= status.shelteredUntil
                && tick >= status.stunnedUntil;
    }

    public static boolean isAlive(World world, int entity) {
        Status status = world.find(entity, Status.TYPE);
        return status != null && !status.dead;
    }
}
