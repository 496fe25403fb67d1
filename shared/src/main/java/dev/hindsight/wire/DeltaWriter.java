package dev.hindsight.wire;

import dev.hindsight.ecs.Frame;
import dev.hindsight.ecs.RowPairs;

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
    private final RowPairs pairs = new RowPairs();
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
        int nextId = from;
        pairs.begin(base, frame, from, end);
        while (pairs.next(base, frame)) {
            int mask = frame.mask(pairs.newRow) & layout.components;
            int heldMask = base.mask(pairs.oldRow) & layout.components;
            // Most rows are events, which never change.
            boolean same = frame.hasSameRow(pairs.newRow, base, pairs.oldRow);
            if (same && (mask & layout.movers) == 0) {
                continue;
            }
            baseline.selectEntity(pairs.entity, pairs.oldRow);
            if (same && baseline.isAtRest()) {
                continue;
            }
            compare(frame, pairs.newRow, mask & heldMask);
            if (mask != heldMask || (swerved | changed) != 0) {
                out.flag(true);
                out.golomb(pairs.entity - nextId, nextId == from ? 0 : 3);
                nextId = pairs.entity + 1;
                writeEntity(out, frame, pairs.newRow, mask, heldMask);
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
