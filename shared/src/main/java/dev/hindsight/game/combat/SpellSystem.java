package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;

/**
 * Slows, stuns or speeds up those whom a {@link Spell} reached. Each is one deadline, so it costs its target one rollback,
 * however long it lasts.
 */
public final class SpellSystem {
    public static final GameSystem SYSTEM = HealthChanges.eachResolved(SpellSystem::update);

    private SpellSystem() {}

    private static void update(World world, HealthChange change) {
        Status status = world.find(change.target, Status.TYPE);
        boolean harmful = change.damage >= 0;
        // A hero's own spell is predicted, if it is a good one, and otherwise spares them.
        if (status == null || status.dead || (harmful && !change.landed) || change.seat == Ids.seatOf(change.target)) {
            return;
        }
        status.slowedUntil = extended(world, status.slowedUntil, change.spell.slowTicks());
        status.stunnedUntil = extended(world, status.stunnedUntil, change.spell.stunTicks());
        status.hastedUntil = extended(world, status.hastedUntil, change.spell.hasteTicks());
    }

    private static int extended(World world, int deadline, int ticks) {
        return ticks == 0 ? deadline : Math.max(deadline, world.tick() + 1 + ticks);
    }
}
