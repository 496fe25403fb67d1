package dev.hindsight.game.combat;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;

/** Restores health after a spell without damage, and lets a chill wear off. */
public final class RecoverySystem {
    public static final GameSystem SYSTEM = each(Health.TYPE, RecoverySystem::update);

    private static final int CALM_TICKS = seconds(3);
    /** Health that changed on every tick would cost bytes on every tick. */
    private static final int STEPS_PER_SECOND = 4;

    private static final int STEP_TICKS = seconds(1.0 / STEPS_PER_SECOND);
    private static final int SHELTERED_POINTS_PER_SECOND = 40;

    private RecoverySystem() {}

    private static void update(World world, int entity, Health health) {
        int perSecond = world.tick() - health.lastHurtTick >= CALM_TICKS ? health.regenerationPerSecond : 0;
        Status status = world.find(entity, Status.TYPE);
        if (status != null) {
            status.chill = world.tick() < status.chilledUntil ? status.chill : 0;
            perSecond += world.tick() < status.shelteredUntil ? SHELTERED_POINTS_PER_SECOND : 0;
        }
        if (perSecond > 0 && health.points < health.maxPoints && world.tick() % STEP_TICKS == 0) {
            HealthChanges.heal(world, entity, perSecond / STEPS_PER_SECOND);
        }
    }
}
