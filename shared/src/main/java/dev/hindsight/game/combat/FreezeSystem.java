package dev.hindsight.game.combat;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;

/** Slows a hero who was hurt by frost, and freezes them once enough has built up. */
public final class FreezeSystem {
    public static final GameSystem SYSTEM = HealthChanges.eachLanded(FreezeSystem::chill);
    public static final int FREEZE_TICKS = seconds(1.2);

    private static final int CHILL_TICKS = seconds(0.8);

    private FreezeSystem() {}

    private static void chill(World world, HealthChange change) {
        Status status = world.find(change.target, Status.TYPE);
        if (status == null || change.chill == 0 || world.tick() < status.frozenUntil) {
            return;
        }
        status.chill += change.chill;
        status.chilledUntil = world.tick() + CHILL_TICKS;
        // Each change of this deadline is a misprediction for the victim, so it is renewed seldom.
        if (status.slowedUntil < world.tick() + CHILL_TICKS / 2) {
            status.slowedUntil = status.chilledUntil;
        }
        if (status.chill >= Status.FREEZING_CHILL) {
            status.chill = 0;
            status.frozenUntil = world.tick() + 1 + FREEZE_TICKS;
        }
    }
}
