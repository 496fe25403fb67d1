package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;

/** Pushes a hero who was hurt by a blast. */
public final class KnockbackSystem {
    public static final GameSystem SYSTEM = HealthChanges.eachLanded(KnockbackSystem::push);

    private KnockbackSystem() {}

    private static void push(World world, HealthChange change) {
        if (world.has(change.target, Status.TYPE)) {
            Motions.push(world.get(change.target, Motion.TYPE), change.push.x, change.push.y, change.push.z);
        }
    }
}
