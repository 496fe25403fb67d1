package dev.hindsight.wire;

import dev.hindsight.ecs.Frame;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link DeltaWriter} wrote, and adds the range's rows to a frame. Fields that were not sent get their
 * defaults.
 */
public final class DeltaReader {
    private DeltaReader() {}

    public static void read(BitReader in, Layout layout, Baseline baseline, Frame frame, int from, int end) {
        Frame base = baseline.base();
        int baseRow = base.firstRowFrom(from);
        int nextId = from;
        while (true) {
            int entity = in.flag(false) ? nextId + in.count(0, nextId == from ? 0 : 3, end - 1 - nextId) : end;
            for (; baseRow < base.rows() && base.entity(baseRow) < entity; baseRow++) {
                baseline.selectEntity(base.entity(baseRow), baseRow);
                readRow(null, layout, baseline, frame, base.entity(baseRow), base.mask(baseRow));
            }
            if (entity == end) {
                return;
            }
            int heldRow = baseRow < base.rows() && base.entity(baseRow) == entity ? baseRow++ : Frame.NO_ROW;
            int heldMask = heldRow == Frame.NO_ROW ? 0 : base.mask(heldRow);
            baseline.selectEntity(entity, heldRow);
            readRow(in, layout, baseline, frame, entity, in.flag(false) ? FieldCodes.mask(in, layout, 0) : heldMask);
            nextId = entity + 1;
        }
    }

    /** With no reader, the entity is all as expected. */
    private static void readRow(
            @Nullable BitReader in, Layout layout, Baseline baseline, Frame frame, int entity, int mask) {
        if (mask == 0) {
            return;
        }
        int at = frame.addRow(entity, mask);
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            int width = layout.schema.fields(component).length;
            System.arraycopy(layout.schema.defaults(component), 0, frame.data(), at, width);
            if (baseline.selectComponent(component)) {
                FieldCodes.fillExpected(layout, component, baseline, frame.data(), at);
                if (in != null && in.flag(false)) {
                    FieldCodes.changes(in, layout, component, baseline, frame, at);
                }
            } else if (in != null) {
                FieldCodes.whole(in, layout, component, frame, at);
            }
            at += width;
        }
    }
}
