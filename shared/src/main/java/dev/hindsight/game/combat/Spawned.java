package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Lifetime;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.kit.Origin;

/** Creates what a hero's abilities leave in the world, at ids that the hero's client can predict. */
public final class Spawned {
    /** Offsets from the hero's id. A hero has at most one of each, and a new one replaces the old. */
    public static final int BARRIER = 1;

    public static final int SUMMON = 2;
    public static final int WALL = 3;
    /** This and the next three are free for new abilities. */
    public static final int SPARE = 4;

    public static final int AREA = 8;
    public static final int FIRST_PROJECTILE = 9;

    private Spawned() {}

    public static Pose create(World world, int entity, int ability, double x, double y, double z) {
        world.add(entity, Origin.TYPE).ability = ability;
        return Poses.attach(world, entity, x, y, z);
    }

    public static void expireAfter(World world, int entity, int ticks) {
        world.add(entity, Lifetime.TYPE).endTick = world.tick() + ticks;
    }

    public static void joinOwnersSide(World world, int entity) {
        world.add(entity, Team.TYPE).side = Teams.sideOf(world, Ids.avatar(Ids.seatOf(entity)));
    }
}
