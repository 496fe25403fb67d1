package dev.hindsight.engine.ecs;

/**
 * Moves state between a world and a frame. Components outside the schema are never touched, unless their entity goes.
 */
public final class Frames {
    private Frames() {}

    public static void pack(World world, Frame frame) {
        pack(world, frame, 0, Ids.FIRST_LOCAL);
    }

    /** Writes a range of entities to the frame, and leaves them rounded to what was written. */
    public static void pack(World world, Frame frame, int from, int end) {
        frame.clear(world.tick);
        for (int id = world.living.from(from); id != Ids.NONE && id < end; id = world.living.from(id + 1)) {
            packRow(world, frame, id);
        }
    }

    /** An entity with no framed component gets no row. */
    static void packRow(World world, Frame frame, int entity) {
        ComponentSet components = world.componentsOf(entity);
        int at = components.isEmpty() ? 0 : frame.addRow(entity, components);
        for (int index = components.first(); index != ComponentSet.END; index = components.next(index)) {
            world.fields.pack(world.framed[index].attach(entity), frame.data(), at);
            at += world.schema.fields(index).length;
        }
    }

    /** Makes the world what the frame says, tick included. */
    public static void restore(World world, Frame frame) {
        world.tick = frame.tick();
        restore(world, frame, 0, Ids.FIRST_LOCAL);
    }

    /** Makes a range of entities what the frame says. */
    public static void restore(World world, Frame frame, int from, int end) {
        int unchecked = from;
        for (int row = frame.firstRowFrom(from); row < frame.rows() && frame.entity(row) < end; row++) {
            erase(world, unchecked, frame.entity(row));
            restoreRow(world, frame, row, frame.entity(row));
            unchecked = frame.entity(row) + 1;
        }
        erase(world, unchecked, end);
    }

    /**
     * Takes a world that is exactly {@code before} to {@code frame}. Most rows are the same in both, and are skipped.
     */
    public static void restoreChanges(World world, Frame before, Frame frame) {
        world.tick = frame.tick();
        RowPairs pairs = world.pairs;
        pairs.begin(before, frame, 0, Ids.FIRST_LOCAL);
        while (pairs.next(before, frame)) {
            if (pairs.newRow == Frame.NO_ROW) {
                world.erase(pairs.entity);
            } else if (!frame.hasSameRow(pairs.newRow, before, pairs.oldRow)) {
                restoreRow(world, frame, pairs.newRow, pairs.entity);
            }
        }
    }

    /** Makes the level's and the seats' entities what the frame says, and leaves the ids of events alone. */
    public static void restoreAllButEvents(World world, Frame frame, int exceptSeat) {
        restore(world, frame, 0, Ids.FIRST_SEATED);
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (seat != exceptSeat) {
                restore(world, frame, Ids.avatar(seat), Ids.predictedEnd(seat));
            }
        }
    }

    /** Makes an entity what a row says, whichever entity the row was packed from. */
    public static void restoreRow(World world, Frame frame, int row, int entity) {
        ComponentSet components = world.componentsOf(entity);
        for (int index = components.first(); index != ComponentSet.END; index = components.next(index)) {
            if (!frame.has(row, index)) {
                world.framed[index].detach(entity);
            }
        }
        world.living.add(entity);
        world.reshaped.add(entity);
        frame.components(row, components);
        int at = frame.fieldsStart(row);
        for (int index = components.first(); index != ComponentSet.END; index = components.next(index)) {
            world.fields.unpack(world.framed[index].attach(entity), frame.data(), at, false);
            at += world.schema.fields(index).length;
        }
    }

    /** Takes from a snapshot all that the seat does not predict, events apart, and keeps the world's tick. */
    public static void restoreUnpredicted(World world, Frame frame, int seat) {
        int end = Ids.predictedEnd(seat);
        restoreAllButEvents(world, frame, seat);
        for (int row = frame.firstRowFrom(Ids.avatar(seat)); row < frame.rows() && frame.entity(row) < end; row++) {
            int entity = frame.entity(row);
            for (int index = frame.firstComponent(row);
                    index != ComponentSet.END;
                    index = frame.nextComponent(row, index)) {
                Component component = world.framed[index].find(entity);
                if (component != null) {
                    world.fields.unpack(component, frame.data(), frame.offsetOf(row, index), true);
                }
            }
        }
    }

    /** Removes a range of entities at once. It is for use between ticks; a system calls {@link World#destroy}. */
    public static void erase(World world, int from, int end) {
        for (int id = world.living.from(from); id != Ids.NONE && id < end; id = world.living.from(id + 1)) {
            world.erase(id);
        }
    }

    /** Moves the world's clock and nothing else. */
    public static void setTick(World world, int tick) {
        world.tick = tick;
    }
}
