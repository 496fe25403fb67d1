package dev.hindsight.game.combat;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Sweeps;
import dev.hindsight.level.Level;
import dev.hindsight.level.Zone;

/** Hurts whatever is in lava, slime or a hurt zone, and ends whatever is crushed or has fallen out of the level. */
public final class HazardSystem {
    public static final GameSystem SYSTEM = each(Health.TYPE, Motion.TYPE, Pose.TYPE, HazardSystem::update);

    private static final int FATAL = 1023;
    private static final double VOID_METRES = 10;
    private static final int BURNS_PER_SECOND = 4;

    private HazardSystem() {}

    private static void update(World world, int entity, Health health, Motion motion, Pose pose) {
        if (!pose.tangible || health.points == 0) {
            return;
        }
        Level level = Stages.level(world);
        if (motion.crushed || motion.y < level.bounds().minY() - VOID_METRES) {
            HealthChanges.damage(world, entity, FATAL);
        } else if (world.tick() % seconds(1.0 / BURNS_PER_SECOND) == 0) {
            int worst = 0;
            for (int index = 0; index < level.zones().size(); index++) {
                Zone zone = level.zones().get(index);
                if (zone.damagePerSecond() > worst && Sweeps.touches(world, zone, motion, Gait.height(pose))) {
                    worst = zone.damagePerSecond();
                }
            }
            if (worst > 0) {
                HealthChanges.damage(world, entity, Numbers.clamp(worst / BURNS_PER_SECOND, 1, FATAL));
            }
        }
    }
}
