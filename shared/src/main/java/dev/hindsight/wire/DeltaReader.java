package dev.hindsight.wire;

import dev.hindsight.ecs.Frame;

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

    DeltaReader(Layout layout, Baseline baseline) {
        this.layout = layout;
        this.baseline = baseline;
    }

    void read(BitReader in, Frame frame, int from, int end) {
        Frame base = baseline.base();
        int baseRow = base.firstRowFrom(from);
        int nextId = from;
        while (true) {
            int entity = in.flag(false) ? nextId + in.count(0, nextId == from ? 0 : 3, end - 1 - nextId) : end;
            for (; baseRow < base.rows() && base.entity(baseRow) < entity; baseRow++) {
                baseline.selectEntity(base.entity(baseRow), baseRow);
                readRow(in, News.NONE, frame, base.entity(baseRow), base.mask(baseRow));
            }
            if (entity == end) {
                return;
            }
            int heldRow = baseRow < base.rows() && base.entity(baseRow) == entity ? baseRow++ : Frame.NO_ROW;
            int heldMask = heldRow == Frame.NO_ROW ? 0 : base.mask(heldRow);
            baseline.selectEntity(entity, heldRow);
            if (in.flag(false)) {
                readRow(in, News.MOVEMENT, frame, entity, heldMask);
            } else {
                readRow(in, News.CHANGES, frame, entity, in.flag(false) ? FieldCodes.mask(in, layout, 0) : heldMask);
            }
            nextId = entity + 1;
        }
    }

    private void readRow(BitReader in, News news, Frame frame, int entity, int mask) {
        if (mask == 0) {
            return;
        }
        int at = frame.addRow(entity, mask);
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            int width = layout.schema.fields(component).length;
            System.arraycopy(layout.schema.defaults(component), 0, frame.data(), at, width);
            if (!baseline.selectComponent(component)) {
                FieldCodes.whole(in, layout, component, frame, at);
            } else {
                FieldCodes.fillExpected(layout, component, baseline, frame.data(), at);
                if (news == News.MOVEMENT) {
                    FieldCodes.movement(in, layout, component, baseline, frame.data(), at);
                } else if (news == News.CHANGES && in.flag(false)) {
                    FieldCodes.changes(in, layout, component, baseline, frame, at);
                }
            }
            at += width;
        }
    }
}
