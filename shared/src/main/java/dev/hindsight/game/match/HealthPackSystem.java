package dev.hindsight.game.match;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.combat.HealthChanges;

/** Gives a pack to the first hurt hero who touches it. */
public final class HealthPackSystem {
    public static final GameSystem SYSTEM = each(HealthPack.TYPE, Pose.TYPE, HealthPackSystem::update);

    private static final int POINTS = 125;
    private static final int RETURN_TICKS = seconds(12);
    private static final double REACH_METRES = 1.2;

    private HealthPackSystem() {}

    private static void update(World world, int entity, HealthPack pack, Pose pose) {
        // A pack that is back must equal one that was never taken, which is how a pack out of sight is sent.
        pack.readyTick = world.tick() >= pack.readyTick ? 0 : pack.readyTick;
        for (int seat = 0; seat < Ids.SEATS && world.tick() >= pack.readyTick; seat++) {
            int hero = Ids.avatar(seat);
            Health health = world.find(hero, Health.TYPE);
            if (health != null
                    && health.points > 0
                    && health.points < health.maxPoints
                    && Poses.distance(world.get(hero, Pose.TYPE), pose) <= REACH_METRES) {
                HealthChanges.heal(world, hero, POINTS);
                pack.readyTick = world.tick() + RETURN_TICKS;
            }
        }
    }
}
