package dev.hindsight.engine.event;

import static dev.hindsight.engine.ecs.Systems.each;

import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;

/** Destroys events once every client has had time to receive them. It runs last, so no doomed id is reclaimed. */
public final class EventExpirySystem {
    public static final GameSystem SYSTEM = each(Event.TYPE, EventExpirySystem::update);

    private EventExpirySystem() {}

    private static void update(World world, int entity, Event event) {
        if (world.tick() - event.tick >= Events.LIFE_TICKS) {
            world.destroy(entity);
        }
    }
}
