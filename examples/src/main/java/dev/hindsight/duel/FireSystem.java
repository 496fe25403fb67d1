package dev.hindsight.duel;

import static dev.hindsight.engine.ecs.Systems.each;
import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Events;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.rewind.Ray;
import dev.hindsight.engine.rewind.Rewind;

/** Traces each shot through the world as its player saw it, and makes an event of it. */
final class FireSystem {
    static final GameSystem SYSTEM = each(Duellist.TYPE, DuelCommand.TYPE, FireSystem::update);

    private static final double RANGE = 30;

    private FireSystem() {}

    private static void update(World world, int entity, Duellist duellist, DuelCommand command) {
        DuelInput click = command.presses;
        if ((click.pressed & DuelInput.FIRE) == 0 || world.tick() < duellist.fireReadyTick) {
            return;
        }
        duellist.fireReadyTick = world.tick() + seconds(0.4);

        Ray ray = new Ray();
        ray.seat = Ids.seatOf(entity);
        ray.distance = RANGE;
        Rewind.eye(world, entity, click.view, ray.origin);
        Angles.direction(click.aim, 0, ray.direction);
        Rewind.trace(world, ray, click.view);

        Beam beam = world.add(Events.emit(world, ray.seat, 0, click.tick, 0), Beam.TYPE);
        beam.fromX = ray.origin.x;
        beam.fromZ = ray.origin.z;
        beam.toX = ray.endX();
        beam.toZ = ray.endZ();
        beam.target = ray.entity;
    }
}
