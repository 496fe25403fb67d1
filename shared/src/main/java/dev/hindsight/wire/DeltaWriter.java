package dev.hindsight.wire;

import dev.hindsight.ecs.Frame;

/**
 * Writes how a range of entities differs from a baseline.
 *
 * <pre>
 *   for each entity that is not as expected:
 *     1, the gap since the last such id, and then either
 *       1 if it has only moved, and the residual of each moving field; or
 *       0, then 0 for the same components, or 1 and the new set (empty when the entity is gone), and for each of them:
 *         all its fields if it is new; else 0 if it is as expected, or 1 and its changes
 *   0
 * </pre>
 */
final class DeltaWriter {
    private final Layout layout;
    private final Baseline baseline;
    /**
     * Of the entity in hand: the components whose moving fields are not as expected, and those whose others changed.
     */
    private int swerved;

    private int changed;

    DeltaWriter(Layout layout, Baseline baseline) {
        this.layout = layout;
        this.baseline = baseline;
    }

    void write(BitWriter out, Frame frame, int from, int end) {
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
            compare(frame, ownRow, mask & heldMask);
            if (mask != heldMask || (swerved | changed) != 0) {
                out.flag(true);
                out.golomb(entity - nextId, nextId == from ? 0 : 3);
                nextId = entity + 1;
                writeEntity(out, frame, ownRow, mask, heldMask);
            }
        }
        out.flag(false);
    }

    private void compare(Frame frame, int row, int shared) {
        swerved = 0;
        changed = 0;
        for (int rest = shared; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            int at = frame.offsetOf(row, component);
            baseline.selectComponent(component);
            swerved |= FieldCodes.movesAsExpected(layout, component, baseline, frame.data(), at) ? 0 : 1 << component;
            changed |= FieldCodes.isSteady(layout, component, baseline, frame.data(), at) ? 0 : 1 << component;
        }
    }

    private void writeEntity(BitWriter out, Frame frame, int row, int mask, int heldMask) {
        boolean onlyMoved = out.flag(mask == heldMask && changed == 0);
        if (!onlyMoved && out.flag(mask != heldMask)) {
            FieldCodes.mask(out, layout, mask);
        }
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            int at = frame.offsetOf(row, component);
            if (!baseline.selectComponent(component)) {
                FieldCodes.whole(out, layout, component, frame, at);
            } else if (onlyMoved) {
                FieldCodes.movement(out, layout, component, baseline, frame.data(), at);
            } else if (out.flag(((swerved | changed) & (1 << component)) != 0)) {
                FieldCodes.changes(out, layout, component, baseline, frame, at);
            }
        }
    }
}
