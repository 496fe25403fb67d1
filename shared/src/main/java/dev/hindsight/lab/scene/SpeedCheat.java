package dev.hindsight.lab.scene;

import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.Game;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;
import dev.hindsight.game.movement.Sweeps;
import org.jspecify.annotations.Nullable;

/**
 * A modified client that runs too fast, and a server that believes it. The real protocol has no message in which to claim
 * a step, so here the claims are handed over beside the link.
 */
final class SpeedCheat {
    private static final double EXTRA_SHARE = 0.8;
    private static final int KEPT_TICKS = 256;

    private record Claim(int tick, int hero, double dx, double dz) {}

    private final @Nullable Claim[] claims = new Claim[KEPT_TICKS];

    /** Only its own hero has a {@link Motion} in a client's world. */
    Game cheatingClient() {
        return Game.STANDARD.withAbilitySystem(Systems.each(Motion.TYPE, (world, hero, motion) -> {
            double seconds = EXTRA_SHARE * Ticks.SECONDS;
            Claim claim = new Claim(world.tick(), hero, motion.vx * seconds, motion.vz * seconds);
            claims[world.tick() % KEPT_TICKS] = claim;
            take(claim, world, motion);
        }));
    }

    Game trustingServer() {
        return Game.STANDARD.withAbilitySystem(Systems.each(Motion.TYPE, (world, hero, motion) -> {
            Claim claim = claims[world.tick() % KEPT_TICKS];
            if (claim != null && claim.tick() == world.tick() && claim.hero() == hero) {
                take(claim, world, motion);
            }
        }));
    }

    private static void take(Claim claim, World world, Motion motion) {
        double x = motion.x + claim.dx();
        double z = motion.z + claim.dz();
        if (Sweeps.isFree(world, x, motion.y, z, Gait.height(world.get(claim.hero(), Pose.TYPE)))) {
            Motions.place(motion, x, motion.y, z);
        }
    }
}
