package dev.hindsight.wire;

import dev.hindsight.ecs.Frame;

/**
 * Writes how a range of entities differs from a baseline.
 *
 * <pre>
 *   for each entity that is not as expected:
 *     1, the gap since the last such id
 *     0 for the same components, or 1 and the new set (empty when the entity is gone)
 *     for each component: all its fields if it is new; else 0 if it is as expected, or 1 and its changes
 *   0
 * </pre>
 */
public final class DeltaWriter {
    private DeltaWriter() {}

    public static void write(BitWriter out, Layout layout, Baseline baseline, Frame frame, int from, int end) {
        Frame base = baseline.base();
        int row = frame.firstRowFrom(from);
        int baseRow = base.firstRowFrom(from);
        int nextId = from;
        while (true) {
            int id = row < frame.rows() ? frame.entity(row) : end;
            int baseId = baseRow < base.rows() ? base.entity(baseRow) : end;
            int entity = Math.min(id, baseId);
            if (entity >= end) {
                break;
            }
            int ownRow = id == entity ? row++ : Frame.NO_ROW;
            int heldRow = baseId == entity ? baseRow++ : Frame.NO_ROW;
            int mask = ownRow == Frame.NO_ROW ? 0 : frame.mask(ownRow) & layout.mask;
            int heldMask = heldRow == Frame.NO_ROW ? 0 : base.mask(heldRow) & layout.mask;
            baseline.selectEntity(entity, heldRow);
            int changed = changedComponents(layout, baseline, frame, ownRow, mask & heldMask);
            if (mask != heldMask || changed != 0) {
                out.flag(true);
                out.golomb(entity - nextId, nextId == from ? 0 : 3);
                nextId = entity + 1;
                if (out.flag(mask != heldMask)) {
                    FieldCodes.mask(out, layout, mask);
                }
                writeComponents(out, layout, baseline, frame, ownRow, mask, changed);
            }
        }
        out.flag(false);
    }

    private static int changedComponents(Layout layout, Baseline baseline, Frame frame, int row, int shared) {
        int changed = 0;
        for (int rest = shared; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            baseline.selectComponent(component);
            if (!FieldCodes.isAsExpected(layout, component, baseline, frame.data(), frame.offsetOf(row, component))) {
                changed |= 1 << component;
            }
        }
        return changed;
    }

    private static void writeComponents(
            BitWriter out, Layout layout, Baseline baseline, Frame frame, int row, int mask, int changed) {
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            if (!baseline.selectComponent(component)) {
                FieldCodes.whole(out, layout, component, frame, frame.offsetOf(row, component));
            } else if (out.flag((changed & (1 << component)) != 0)) {
                FieldCodes.changes(out, layout, component, baseline, frame, frame.offsetOf(row, component));
            }
        }
    }
}
