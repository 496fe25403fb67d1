package dev.hindsight.engine.event;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;

/**
 * Destroys events once every client has had time to receive them. A seat that has many loses its oldest sooner, so that
 * the next tick finds free ids. No system after this one may make an event.
 */
public final class EventExpirySystem {

    private static final int MAX_KEPT = Ids.PER_SEAT - Ids.PREDICTED_PER_SEAT - Events.MAX_PER_TICK;

    public static final GameSystem SYSTEM = EventExpirySystem::update;

    private EventExpirySystem() {}

    private static void update(World world) {
        world.forbidNew(Event.TYPE);
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            int oldestKeptTick = world.tick() - Events.LIFE_TICKS + 1;
            while (countFrom(world, seat, oldestKeptTick) > MAX_KEPT) {
                oldestKeptTick++;
            }
            for (int id = world.next(Event.TYPE, Ids.avatar(seat));
                    Ids.seatOf(id) == seat;
                    id = world.next(Event.TYPE, id)) {
                if (world.get(id, Event.TYPE).tick < oldestKeptTick) {
                    world.destroy(id);
                }
            }
        }
    }

    private static int countFrom(World world, int seat, int tick) {
        int count = 0;
        for (int id = world.next(Event.TYPE, Ids.avatar(seat));
                Ids.seatOf(id) == seat;
                id = world.next(Event.TYPE, id)) {
            count += world.get(id, Event.TYPE).tick >= tick ? 1 : 0;
        }
        return count;
    }
}
