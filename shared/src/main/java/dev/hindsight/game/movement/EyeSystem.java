package dev.hindsight.game.movement;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;

/** Eases the eye up stairs, and onto and off a moving solid. */
public final class EyeSystem {
    public static final GameSystem SYSTEM = each(Eye.TYPE, Motion.TYPE, EyeSystem::update);

    private EyeSystem() {}

    private static void update(World world, int entity, Eye eye, Motion motion) {
        eye.stairLag = Math.abs(eye.stairLag) < 0.03 ? 0 : eye.stairLag * 0.78;
        if (eye.ride == 0) {
            eye.solid = motion.carrier;
        }
        boolean riding = eye.solid != Ids.NONE && eye.solid == motion.carrier;
        eye.ride = Numbers.clamp(eye.ride + (riding ? 1 : -1), 0, Eye.FULL_RIDE);
    }
}
