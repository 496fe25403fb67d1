package dev.hindsight.engine.ecs;

/**
 * Packs a server's world tick after tick. Each frame starts from the last, and notes which components changed. Few do, so
 * whoever writes deltas can skip the rest.
 */
public final class Repacking {
    private Repacking() {}

    /** Writes what {@link Frames#pack} would. {@code before} is used only if it is of the world's last tick. */
    public static void pack(World world, Frame before, Frame frame) {
        if (before.tick() == world.tick - 1 && before.tick() != Frame.NO_TICK) {
            repack(world, before, frame);
        } else {
            Frames.pack(world, frame);
        }
        world.reshaped.clear();
    }

    private static void repack(World world, Frame before, Frame frame) {
        frame.clear(world.tick);
        int from = 0;
        for (int id = world.reshaped.from(0); id != Ids.NONE && id < Ids.FIRST_LOCAL; id = world.reshaped.from(from)) {
            carry(world, before, frame, from, id);
            Frames.packRow(world, frame, id);
            from = id + 1;
        }
        carry(world, before, frame, from, Ids.FIRST_LOCAL);
    }

    /** For a range of ids in which every entity has the components that it had. */
    private static void carry(World world, Frame before, Frame frame, int from, int end) {
        int firstRow = frame.rows();
        frame.carryRows(before, before.firstRowFrom(from), before.firstRowFrom(end));
        for (int row = firstRow; row < frame.rows(); row++) {
            int at = frame.fieldsStart(row);
            for (int index = frame.firstComponent(row);
                    index != ComponentSet.END;
                    index = frame.nextComponent(row, index)) {
                if (world.fields.pack(world.framed[index].attach(frame.entity(row)), frame.data(), at)) {
                    frame.noteChange(row, index);
                }
                at += world.schema.fields(index).length;
            }
        }
    }
}
