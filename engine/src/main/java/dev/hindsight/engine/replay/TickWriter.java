package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.Field;
import dev.hindsight.engine.ecs.Frame;
import dev.hindsight.engine.ecs.RowPairs;
import dev.hindsight.engine.ecs.Schema;

/**
 * Writes how the recorded fields of a frame differ from those of the one before. A key is the difference from nothing.
 *
 * <pre>
 *   for each entity that differs:
 *     twice the gap since the last id, plus 1 if its set of components changed; then that set
 *     which of its components have values that differ, counted among those it has
 *     for each: which fields differ, then each difference
 * </pre>
 */
final class TickWriter {
    private final RowPairs pairs = new RowPairs();

    /** The live components that a recording holds. It numbers them in the same order, without the gaps. */
    private int recordedComponents;

    /** By live component: the places of its recorded fields. */
    private final int[] recordedFields;

    /** By live component: which of its recorded fields differ in the entity in hand. */
    private final int[] changedFields;

    TickWriter(Schema schema) {
        recordedFields = new int[schema.size()];
        changedFields = new int[schema.size()];
        for (int component = 0; component < schema.size(); component++) {
            Field[] fields = schema.fields(component);
            for (int index = 0; index < fields.length; index++) {
                recordedFields[component] |= fields[index].recorded ? 1 << index : 0;
            }
            recordedComponents |= StoredSchema.holds(fields) ? 1 << component : 0;
        }
    }

    void write(ByteSink out, Frame before, Frame now) {
        int nextId = 0;
        pairs.begin(before, now, 0, Format.MAX_ENTITIES);
        while (pairs.next(before, now)) {
            int suspects = now.changesSince(pairs.newRow, before);
            if (suspects == 0) {
                continue;
            }
            int mask = now.mask(pairs.newRow) & recordedComponents;
            boolean newMask = mask != (before.mask(pairs.oldRow) & recordedComponents);
            int changed = compare(before, now, mask & suspects);
            if (!newMask && changed == 0) {
                continue;
            }
            out.unsigned(2 * (pairs.entity - nextId) + (newMask ? 1 : 0));
            nextId = pairs.entity + 1;
            if (newMask) {
                out.unsigned(countedAmong(mask, recordedComponents));
            }
            out.unsigned(countedAmong(changed, mask));
            for (int rest = changed; rest != 0; rest &= rest - 1) {
                writeComponent(out, before, now, Integer.numberOfTrailingZeros(rest));
            }
        }
    }

    /** Returns the components with a field that differs. */
    private int compare(Frame before, Frame now, int mask) {
        int changed = 0;
        for (int components = mask; components != 0; components &= components - 1) {
            int component = Integer.numberOfTrailingZeros(components);
            int oldAt = before.offsetOf(pairs.oldRow, component);
            int newAt = now.offsetOf(pairs.newRow, component);
            int fields = 0;
            for (int rest = recordedFields[component]; rest != 0; rest &= rest - 1) {
                int index = Integer.numberOfTrailingZeros(rest);
                fields |= difference(before, oldAt, now, newAt, index) == 0 ? 0 : 1 << index;
            }
            changedFields[component] = fields;
            changed |= fields == 0 ? 0 : 1 << component;
        }
        return changed;
    }

    private void writeComponent(ByteSink out, Frame before, Frame now, int component) {
        int oldAt = before.offsetOf(pairs.oldRow, component);
        int newAt = now.offsetOf(pairs.newRow, component);
        out.unsigned(countedAmong(changedFields[component], recordedFields[component]));
        for (int rest = changedFields[component]; rest != 0; rest &= rest - 1) {
            out.signed(difference(before, oldAt, now, newAt, Integer.numberOfTrailingZeros(rest)));
        }
    }

    /** The values of a component that an entity lacked count as zero. */
    private static int difference(Frame before, int oldAt, Frame now, int newAt, int index) {
        return now.data()[newAt + index] - (oldAt < 0 ? 0 : before.data()[oldAt + index]);
    }

    /** Numbers the members of a subset by their places in the whole set. */
    private static int countedAmong(int subset, int whole) {
        int places = 0;
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            places |= 1 << Integer.bitCount(whole & (Integer.lowestOneBit(rest) - 1));
        }
        return places;
    }
}
