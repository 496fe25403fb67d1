package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.ComponentSet;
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

    /** Of that entity: the components that it has and that the reader holds. */
    private final ComponentSet components;

    private final ComponentSet held;

    /** Whether any of its fields is not as expected, and whether a steady one is. */
    private boolean surprising;

    private boolean changed;

    DeltaWriter(Layout layout, Baseline baseline) {
        this.layout = layout;
        this.baseline = baseline;
        codes = new FieldCodes(layout, baseline);
        surprises = new int[layout.schema.size()];
        components = layout.schema.newSet();
        held = layout.schema.newSet();
    }

    void write(BitWriter out, Frame frame, int from, int end) {
        Frame base = baseline.base();
        int nextId = from;
        pairs.begin(base, frame, from, end);
        while (pairs.next(base, frame)) {

            if (baseline.isAtRest(frame, pairs.newRow)) {
                continue;
            }
            frame.components(pairs.newRow, components);
            components.retain(layout.components);
            base.components(pairs.oldRow, held);
            held.retain(layout.components);
            compare(frame);
            if (surprising || !components.isSameAs(held)) {
                out.flag(true);
                out.golomb(pairs.entity - nextId, nextId == from ? 0 : 3);
                nextId = pairs.entity + 1;
                writeEntity(out);
            }
        }
        out.flag(false);
    }

    private void compare(Frame frame) {
        surprising = false;
        changed = false;
        codes.selectRow(frame, pairs.newRow, pairs.oldRow, frame.tick());
        int suspects = frame.changesSince(pairs.newRow, baseline.base());
        for (int component = components.first();
                component != ComponentSet.END;
                component = components.next(component)) {
            surprises[component] = 0;
            if (!held.has(component) || layout.moving[component] != 0 || (suspects & Frame.changeBit(component)) != 0) {
                codes.expect(component);
                surprises[component] = codes.surprises(component);
                surprising |= surprises[component] != 0;
                changed |= (surprises[component] & layout.steady[component]) != 0;
            }
        }
    }

    private void writeEntity(BitWriter out) {
        boolean reshaped = !components.isSameAs(held);
        boolean onlyMoved = out.flag(!reshaped && !changed);
        if (!onlyMoved && out.flag(reshaped)) {
            FieldCodes.components(out, layout, components);
        }
        for (int component = components.first();
                component != ComponentSet.END;
                component = components.next(component)) {
            if (onlyMoved) {
                codes.movement(out, component);
            } else if (!held.has(component)) {
                codes.whole(out, component);
            } else if (out.flag(surprises[component] != 0)) {
                codes.changes(out, component, surprises[component]);
            }
        }
    }
}
