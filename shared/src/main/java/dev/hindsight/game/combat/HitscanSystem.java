package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.rewind.Rewind;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.input.Input;
import dev.hindsight.game.kit.Activation;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.rewind.Scratch;
import org.joml.Vector3d;

/** Fires a hero's rays from the eye, and at the view, that the input names. */
public final class HitscanSystem {
    public static final GameSystem SYSTEM = Kits.onUse(Hitscan.class, HitscanSystem::use);

    private HitscanSystem() {}

    private static void use(World world, int hero, Hitscan gun, int ability, Input input) {
        int seat = Ids.seatOf(hero);
        Activation activation = world.get(hero, Activation.TYPE);
        double spread = Angles.fromDegrees(gun.spreadDegrees()) * activation.spreadScale;
        try (Scratch scratch = Scratch.borrow(world)) {
            Vector3d eye = Rewind.eye(world, hero, input.view, scratch.point);
            for (int ray = 0; ray < gun.rays(); ray++) {
                int ordinal = Kits.ordinal(world, ability, ray);
                double offset = spread * Math.sqrt(Stages.random(world, seat, input.tick, 2 * ordinal));
                int around = Numbers.floor(Stages.random(world, seat, input.tick, 2 * ordinal + 1) * Angles.TURN);
                // A step of yaw covers less of the sky the higher one looks.
                double yawScale = 1 / Numbers.max(Angles.cos(input.pitch), 0.1);
                int yaw = Angles.wrap(input.yaw + Numbers.round(offset * Angles.cos(around) * yawScale));
                int pitch = input.pitch + Numbers.round(offset * Angles.sin(around));

                int event = Events.emit(world, seat, ability, input.tick, ordinal);
                world.get(event, Event.TYPE).uncertain = input.view.beyondCap;
                Shots.fire(world, event, gun, eye, yaw, pitch, input.view).damagePercent = activation.damagePercent;
            }
        }
    }
}
