package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.World;

/** Reads {@link Team}. */
public final class Teams {
    private Teams() {}

    /** The entity's side, or {@link Team#NONE}. */
    public static int sideOf(World world, int entity) {
        Team team = world.find(entity, Team.TYPE);
        return team == null ? Team.NONE : team.side;
    }
}
