package dev.hindsight.game.hero;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.combat.Blasts;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.rewind.Scratch;
import org.joml.Vector3d;

/** Ends a leap: with a blast on the ground, or with nothing if the hero was stopped on the way. */
public final class LandingSystem {
    public static final GameSystem SYSTEM = each(Leaping.TYPE, Motion.TYPE, Status.TYPE, LandingSystem::update);

    private LandingSystem() {}

    private static void update(World world, int hero, Leaping leaping, Motion motion, Status status) {
        if (!Statuses.canAct(status, world.tick()) || motion.swimming) {
            world.remove(hero, Leaping.TYPE);
        } else if (motion.grounded) {
            try (Scratch scratch = Scratch.borrow(world)) {
                Vector3d at = scratch.point.set(motion.x, motion.y + 0.5, motion.z);
                Blasts.emit(world, Ids.seatOf(hero), leaping.ability, leaping.inputTick, at, leaping.depthSteps);
            }
            world.remove(hero, Leaping.TYPE);
        }
    }
}
