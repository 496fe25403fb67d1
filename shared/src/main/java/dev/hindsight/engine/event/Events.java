package dev.hindsight.engine.event;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.input.Buttons;

/** Creates events. */
public final class Events {
    public static final int LIFE_TICKS = seconds(0.5);

    /** Ordinals, so that all the events of one input differ. Each ability slot has a run of this many. */
    public static final int ORDINALS_PER_SLOT = 32;
    /** Within a slot's run: rays come first, then these. */
    public static final int USE_ORDINAL = 30;

    public static final int BLAST_ORDINAL = 31;
    /** For what no client predicts. It takes an ordinal that follows from its id. */
    public static final int UNPREDICTED = -1;

    private static final int FIRST_UNPREDICTED_ORDINAL = Buttons.SLOTS * ORDINALS_PER_SLOT;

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
        event.ordinal = ordinal == UNPREDICTED ? FIRST_UNPREDICTED_ORDINAL + entity - first : ordinal;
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
