package dev.hindsight.engine.event;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;

/** Creates events. */
public final class Events {
    public static final int LIFE_TICKS = seconds(0.5);

    /** The predicted events of one input have ordinals below this, each its own. */
    public static final int PREDICTED_ORDINALS = 128;

    /** For what no client predicts. It takes an ordinal that follows from its id. */
    public static final int UNPREDICTED = -1;

    private Events() {}

    /** Creates an event of a seat, and returns its entity. A seat with no id to spare gives up its oldest event. */
    public static int emit(World world, int seat, int ability, int inputTick, int ordinal) {
        int first = Ids.predictedEnd(seat);
        int end = Ids.avatar(seat + 1);
        int entity = world.create(first, end);
        if (entity == Ids.NONE) {
            entity = reclaimOldest(world, first, end);
        }
        Event event = world.add(entity, Event.TYPE);
        event.tick = world.tick();
        event.ability = ability;
        event.inputTick = inputTick;
        event.ordinal = ordinal == UNPREDICTED ? PREDICTED_ORDINALS + entity - first : ordinal;
        return entity;
    }

    public static int emitUnpredicted(World world, int seat, int ability) {
        return emit(world, seat, ability, world.tick(), UNPREDICTED);
    }

    private static int reclaimOldest(World world, int first, int end) {
        int oldest = first;
        for (int entity = first; entity < end; entity++) {
            if (world.get(entity, Event.TYPE).tick < world.get(oldest, Event.TYPE).tick) {
                oldest = entity;
            }
        }
        for (int index = 0; index < world.schema.size(); index++) {
            world.remove(oldest, world.schema.type(index));
        }
        return oldest;
    }
}
