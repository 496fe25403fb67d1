package dev.hindsight.game.hero;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.combat.HealthChanges;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.game.movement.Sweeps;

/** Sets a robot or a turret down in front of its owner. */
public final class SummonSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Summon.class, SummonSystem::use);

    private static final double AHEAD_METRES = 1.5;
    private static final int UNFOLD_TICKS = seconds(0.7);

    private SummonSystem() {}

    private static void use(World world, int hero, Summon summon, int ability, Input input) {
        int entity = hero + Spawned.SUMMON;
        Motion owner = world.get(hero, Motion.TYPE);
        Motion motion = world.add(entity, Motion.TYPE);
        Motions.place(motion, owner.x, owner.y, owner.z);
        double height = Gait.height(world.get(hero, Pose.TYPE));
        Sweeps.advance(
                world, motion, height, -Angles.sin(input.yaw) * AHEAD_METRES, 0, -Angles.cos(input.yaw) * AHEAD_METRES);

        Spawned.create(world, entity, ability, motion.x, motion.y, motion.z).yaw = input.yaw;
        Spawned.expireAfter(world, entity, summon.lifeTicks());
        Spawned.joinOwnersSide(world, entity);
        summon.size().attach(world, entity);
        HealthChanges.attach(world, entity, summon.health());
        Sentry sentry = world.add(entity, Sentry.TYPE);
        sentry.aimYaw = input.yaw;
        sentry.readyTick = world.tick() + UNFOLD_TICKS;
    }
}
