package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;

/**
 * Reads what {@link DeltaWriter} wrote, and adds the range's rows to a frame. Fields that were not sent get their
 * defaults.
 */
final class DeltaReader {
    private enum News {
        NONE,
        MOVEMENT,
        CHANGES
    }

    private final Layout layout;
    private final Baseline baseline;
    private final FieldCodes codes;

    DeltaReader(Layout layout, Baseline baseline) {
        this.layout = layout;
        this.baseline = baseline;
        codes = new FieldCodes(layout, baseline);
    }

    void read(BitReader in, Frame frame, int from, int end) {
        Frame base = baseline.base();
        int baseRow = base.firstRowFrom(from);
        int nextId = from;
        while (true) {
            int entity = in.flag(false) ? nextId + in.count(0, nextId == from ? 0 : 3, end - 1 - nextId) : end;
            for (; baseRow < base.rows() && base.entity(baseRow) < entity; baseRow++) {
                readRow(in, News.NONE, frame, base.entity(baseRow), baseRow, base.mask(baseRow));
            }
            if (entity == end) {
                return;
            }
            int heldRow = baseRow < base.rows() && base.entity(baseRow) == entity ? baseRow++ : Frame.NO_ROW;
            int heldMask = heldRow == Frame.NO_ROW ? 0 : base.mask(heldRow);
            if (in.flag(false)) {
                readRow(in, News.MOVEMENT, frame, entity, heldRow, heldMask);
            } else {
                readRow(
                        in,
                        News.CHANGES,
                        frame,
                        entity,
                        heldRow,
                        in.flag(false) ? FieldCodes.mask(in, layout, 0) : heldMask);
            }
            nextId = entity + 1;
        }
    }

    private void readRow(BitReader in, News news, Frame frame, int entity, int heldRow, int mask) {
        if (mask == 0) {
            return;
        }
        frame.addRow(entity, mask);
        codes.selectRow(frame, frame.rows() - 1, heldRow);
        codes.fillExpected();
        int heldMask = baseline.base().mask(heldRow);
        for (int rest = news == News.NONE ? 0 : mask; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            if ((heldMask & (1 << component)) == 0) {
                codes.whole(in, component);
            } else if (news == News.MOVEMENT) {
                codes.movement(in, component);
            } else if (in.flag(false)) {
                codes.changes(in, component, 0);
            }
        }
    }
}
