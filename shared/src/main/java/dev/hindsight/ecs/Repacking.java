package dev.hindsight.ecs;

/**
 * Packs a server's world tick after tick. Each frame starts from the last, and notes which components changed. Few do, so
 * whoever writes deltas can skip the rest.
 */
public final class Repacking {
    private Repacking() {}

    /** Writes what {@link Frames#pack} would. {@code before} is used only if it is of the world's last tick. */
    public static void pack(World world, Frame before, Frame frame) {
        frame.clear(world.tick);
        int beforeRow = before.tick() == world.tick - 1 ? 0 : before.rows();
        for (int id = world.living.from(0); id != Ids.NONE && id < Ids.FIRST_LOCAL; id = world.living.from(id + 1)) {
            while (beforeRow < before.rows() && before.entity(beforeRow) < id) {
                beforeRow++;
            }
            if (beforeRow < before.rows() && before.entity(beforeRow) == id && !world.reshaped.has(id)) {
                repackRow(world, before, beforeRow, frame);
            } else {
                Frames.packRow(world, frame, id);
            }
        }
        world.reshaped.clear();
    }

    private static void repackRow(World world, Frame before, int beforeRow, Frame frame) {
        int row = frame.rows();
        frame.copyRow(before, beforeRow);
        int changed = 0;
        for (int rest = frame.mask(row) & ~world.schema.fixedMask(); rest != 0; rest &= rest - 1) {
            int index = Integer.numberOfTrailingZeros(rest);
            Component component = world.framed[index].attach(frame.entity(row));
            changed |= world.fields.pack(component, frame.data(), frame.offsetOf(row, index)) ? 1 << index : 0;
        }
        frame.noteChanges(row, changed, before, beforeRow);
    }
}
