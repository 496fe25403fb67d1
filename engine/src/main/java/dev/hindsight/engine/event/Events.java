package dev.hindsight.engine.event;

import static dev.hindsight.engine.ecs.Ticks.seconds;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;

/** Creates events. */
public final class Events {
    public static final int LIFE_TICKS = seconds(0.5);

    /** The predicted events of one input have ordinals below this, each its own. */
    public static final int PREDICTED_ORDINALS = 192;

    /** This many of a seat's ids are free at the start of every tick, which is half of them. */
    public static final int MAX_PER_TICK = 24;

    /** For what no client predicts. It takes an ordinal that follows from its id. */
    public static final int UNPREDICTED = -1;

    private Events() {}

    /** Creates an event of a seat, and returns its entity. Throws if the seat has no room for it. */
    public static int emit(World world, int seat, int ability, int inputTick, int ordinal) {
        int first = Ids.predictedEnd(seat);
        int entity = roomFor(world, seat) > 0 ? world.create(first, Ids.avatar(seat + 1)) : Ids.NONE;
        if (entity == Ids.NONE) {
            throw new IllegalStateException(
                    "A seat may make " + MAX_PER_TICK + " events a tick, in a schedule that has EventExpirySystem.");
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

    /** How many more events a seat may make on this tick. */
    public static int roomFor(World world, int seat) {
        int room = MAX_PER_TICK;
        for (int id = world.next(Event.TYPE, Ids.avatar(seat));
                Ids.seatOf(id) == seat;
                id = world.next(Event.TYPE, id)) {
            room -= world.get(id, Event.TYPE).tick == world.tick() ? 1 : 0;
        }
        return room;
    }

    /** The tick of the event in a row. {@code component} is the place of {@link Event} in the frame's schema. */
    public static int tickOf(Frame frame, int row, int component) {
        // It is the first field.
        return frame.data()[frame.offsetOf(row, component)];
    }
}
