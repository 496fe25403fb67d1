package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.ComponentSet;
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
    private final ComponentSet components;

    DeltaReader(Layout layout, Baseline baseline) {
        this.layout = layout;
        this.baseline = baseline;
        codes = new FieldCodes(layout, baseline);
        components = layout.schema.newSet();
    }

    void read(BitReader in, Frame frame, int from, int end) {
        Frame base = baseline.base();
        int baseRow = base.firstRowFrom(from);
        int nextId = from;
        while (true) {
            int entity = in.flag(false) ? nextId + in.count(0, nextId == from ? 0 : 3, end - 1 - nextId) : end;
            for (; baseRow < base.rows() && base.entity(baseRow) < entity; baseRow++) {
                base.components(baseRow, components);
                readRow(in, News.NONE, frame, base.entity(baseRow), baseRow);
            }
            if (entity == end) {
                return;
            }
            int heldRow = baseRow < base.rows() && base.entity(baseRow) == entity ? baseRow++ : Frame.NO_ROW;
            base.components(heldRow, components);
            News news = in.flag(false) ? News.MOVEMENT : News.CHANGES;
            if (news == News.CHANGES && in.flag(false)) {
                components.clear();
                FieldCodes.components(in, layout, components);
            }
            readRow(in, news, frame, entity, heldRow);
            nextId = entity + 1;
        }
    }

    private void readRow(BitReader in, News news, Frame frame, int entity, int heldRow) {
        if (components.isEmpty()) {
            return;
        }
        frame.addRow(entity, components);
        codes.selectRow(frame, frame.rows() - 1, heldRow, frame.tick());
        for (int component = components.first();
                component != ComponentSet.END;
                component = components.next(component)) {
            codes.fillExpected(component);
            if (!baseline.base().has(heldRow, component)) {
                codes.whole(in, component);
            } else if (news == News.MOVEMENT) {
                codes.movement(in, component);
            } else if (news == News.CHANGES && in.flag(false)) {
                codes.changes(in, component, 0);
            }
        }
    }
}
