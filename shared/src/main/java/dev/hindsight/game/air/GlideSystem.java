package dev.hindsight.game.air;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;

/** Carries out one tick of a {@link Glide}. */
public final class GlideSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Glide.class, GlideSystem::use);

    private static final double ACCELERATION = 14;

    private GlideSystem() {}

    private static void use(World world, int hero, Glide glide, int ability, Input input) {
        Motion motion = world.get(hero, Motion.TYPE);
        double speed = Numbers.length(motion.vx, motion.vz);
        // Steering sets the direction. Wings only add speed to it, unless their hero has been slowed.
        boolean driven = (input.forward != 0 || input.strafe != 0)
                && speed > 0
                && speed < glide.speed()
                && world.tick() >= world.get(hero, Status.TYPE).slowedUntil;
        double gain = driven ? Numbers.min(speed + ACCELERATION * Ticks.SECONDS, glide.speed()) / speed : 1;
        double up = motion.grounded ? glide.lift() : Numbers.max(motion.vy, -glide.sinkSpeed());
        Motions.launch(motion, motion.vx * gain, up, motion.vz * gain);
    }
}
