package dev.hindsight.game.hero;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.combat.Blasts;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Sweeps;
import dev.hindsight.game.rewind.Scratch;
import org.joml.Vector3d;

/** Sets off a {@link Burst}. */
public final class BurstSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Burst.class, BurstSystem::use);

    /** From the eye down to the chest. */
    private static final double DROP_METRES = 0.6;

    private BurstSystem() {}

    private static void use(World world, int hero, Burst burst, int ability, Input input) {
        int hasteTicks = burst.explosion().spell().hasteTicks();
        if (hasteTicks > 0) {
            world.get(hero, Status.TYPE).hastedUntil = world.tick() + hasteTicks;
        }
        try (Scratch scratch = Scratch.borrow(world)) {
            Vector3d at = Rewind.eye(world, hero, input.view, scratch.point).sub(0, DROP_METRES, 0);
            double dx = -Angles.sin(input.yaw) * burst.aheadMetres();
            double dz = -Angles.cos(input.yaw) * burst.aheadMetres();
            double share = 0.9 * Sweeps.levelRay(world, at.x, at.y, at.z, dx, 0, dz).fraction;
            Blasts.emit(
                    world,
                    Ids.seatOf(hero),
                    ability,
                    input.tick,
                    at.add(dx * share, 0, dz * share),
                    input.view.depthSteps(world.tick()));
        }
    }
}
