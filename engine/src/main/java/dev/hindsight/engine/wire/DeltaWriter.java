package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.RowPairs;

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
    private final FieldCodes codes;
    private final RowPairs pairs = new RowPairs();

    /** By component of the entity in hand: the fields that are not as expected. */
    private final int[] surprises;

    /** Of that entity: the components with any such field, and those with a steady one. */
    private int surprising;

    private int changed;

    DeltaWriter(Layout layout, Baseline baseline) {
        this.layout = layout;
        this.baseline = baseline;
        codes = new FieldCodes(layout, baseline);
        surprises = new int[layout.schema.size()];
    }

    void write(BitWriter out, Frame frame, int from, int end) {
        Frame base = baseline.base();
        int nextId = from;
        pairs.begin(base, frame, from, end);
        while (pairs.next(base, frame)) {
            // Most rows are events, which never change.
            if (baseline.isAtRest(frame, pairs.newRow)) {
                continue;
            }
            int mask = frame.mask(pairs.newRow) & layout.components;
            int heldMask = base.mask(pairs.oldRow) & layout.components;
            if (mask != 0) {
                codes.selectRow(frame, pairs.newRow, pairs.oldRow);
            }
            compare(mask & heldMask & (layout.movers | frame.changesSince(pairs.newRow, base)));
            if (mask != heldMask || surprising != 0) {
                out.flag(true);
                out.golomb(pairs.entity - nextId, nextId == from ? 0 : 3);
                nextId = pairs.entity + 1;
                writeEntity(out, mask, heldMask);
            }
        }
        out.flag(false);
    }

    private void compare(int components) {
        surprising = 0;
        changed = 0;
        for (int rest = components; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            int fields = codes.surprises(component);
            surprises[component] = fields;
            surprising |= fields == 0 ? 0 : 1 << component;
            changed |= (fields & layout.steady[component]) == 0 ? 0 : 1 << component;
        }
    }

    private void writeEntity(BitWriter out, int mask, int heldMask) {
        if (out.flag(mask == heldMask && changed == 0)) {
            for (int rest = mask & layout.movers; rest != 0; rest &= rest - 1) {
                codes.movement(out, Integer.numberOfTrailingZeros(rest));
            }
            return;
        }
        if (out.flag(mask != heldMask)) {
            FieldCodes.mask(out, layout, mask);
        }
        for (int rest = mask; rest != 0; rest &= rest - 1) {
            int component = Integer.numberOfTrailingZeros(rest);
            if ((heldMask & (1 << component)) == 0) {
                codes.whole(out, component);
            } else if (out.flag((surprising & (1 << component)) != 0)) {
                codes.changes(out, component, surprises[component]);
            }
        }
    }
}
