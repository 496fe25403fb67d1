package dev.hindsight.game.air;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.body.Statuses;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.input.Command;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.game.movement.Motion;
import dev.hindsight.game.movement.Motions;

/** Pulls a hero along their rope, and at its end throws them up, over the ledge that they aimed at. */
public final class RopeSystem {
    public static final GameSystem SYSTEM =
            each(Grappling.TYPE, Motion.TYPE, Status.TYPE, Command.TYPE, RopeSystem::update);

    private static final double ARRIVED_METRES = 1.3;
    private static final double VAULT_SPEED = 10;

    private RopeSystem() {}

    private static void update(World world, int hero, Grappling rope, Motion motion, Status status, Command command) {
        if (!Statuses.canAct(status, world.tick())
                || (command.presses.pressed & Buttons.JUMP) != 0
                || !(Kits.effect(world, rope.ability) instanceof Grapple grapple)) {
            world.remove(hero, Grappling.TYPE);
            return;
        }
        double dx = rope.x - motion.x;
        double dy = rope.y - motion.y - Gait.HEIGHT / 2;
        double dz = rope.z - motion.z;
        double metres = Numbers.max(Numbers.length(dx, dy, dz), 0.01);
        if (metres < ARRIVED_METRES || world.tick() >= rope.endTick) {
            double pace = Gait.RUN_SPEED / metres;
            Motions.launch(motion, dx * pace, VAULT_SPEED, dz * pace);
            world.remove(hero, Grappling.TYPE);
        } else {
            double pace = grapple.speed() / metres;
            Motions.launch(motion, dx * pace, dy * pace, dz * pace);
        }
    }
}
