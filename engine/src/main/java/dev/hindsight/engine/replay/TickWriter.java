package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.ComponentSet;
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
    private final ComponentSet recorded;

    /** Of the entity in hand: its recorded components now and before, and those with a field that differs. */
    private final ComponentSet components;

    private final ComponentSet held;
    private final ComponentSet changed;
    private final ComponentSet places;

    /** By live component: the places of its recorded fields. */
    private final int[] recordedFields;

    /** By live component: which of its recorded fields differ in the entity in hand. */
    private final int[] changedFields;

    TickWriter(Schema schema) {
        recorded = schema.newSet();
        components = schema.newSet();
        held = schema.newSet();
        changed = schema.newSet();
        places = schema.newSet();
        recordedFields = new int[schema.size()];
        changedFields = new int[schema.size()];
        for (int component = 0; component < schema.size(); component++) {
            Field[] fields = schema.fields(component);
            for (int index = 0; index < fields.length; index++) {
                recordedFields[component] |= fields[index].recorded ? 1 << index : 0;
            }
            if (StoredSchema.holds(fields)) {
                recorded.add(component);
            }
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
            now.components(pairs.newRow, components);
            components.retain(recorded);
            before.components(pairs.oldRow, held);
            held.retain(recorded);
            boolean reshaped = !components.isSameAs(held);
            compare(before, now, suspects);
            if (!reshaped && changed.isEmpty()) {
                continue;
            }
            out.unsigned(2 * (pairs.entity - nextId) + (reshaped ? 1 : 0));
            nextId = pairs.entity + 1;
            if (reshaped) {
                writeAmong(out, components, recorded);
            }
            writeAmong(out, changed, components);
            for (int component = changed.first(); component != ComponentSet.END; component = changed.next(component)) {
                writeComponent(out, before, now, component);
            }
        }
    }

    private void compare(Frame before, Frame now, int suspects) {
        changed.clear();
        for (int component = components.first();
                component != ComponentSet.END;
                component = components.next(component)) {
            if ((suspects & Frame.changeBit(component)) == 0) {
                continue;
            }
            int oldAt = before.offsetOf(pairs.oldRow, component);
            int newAt = now.offsetOf(pairs.newRow, component);
            int fields = 0;
            for (int rest = recordedFields[component]; rest != 0; rest &= rest - 1) {
                int index = Integer.numberOfTrailingZeros(rest);
                fields |= difference(before, oldAt, now, newAt, index) == 0 ? 0 : 1 << index;
            }
            changedFields[component] = fields;
            if (fields != 0) {
                changed.add(component);
            }
        }
    }

    /** Numbers the members of a subset by their places in the whole set. */
    private void writeAmong(ByteSink out, ComponentSet subset, ComponentSet whole) {
        places.clear();
        int place = 0;
        for (int member = whole.first(); member != ComponentSet.END; member = whole.next(member)) {
            if (subset.has(member)) {
                places.add(place);
            }
            place++;
        }
        out.set(places);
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

    /** The same for a set of fields. */
    private static int countedAmong(int subset, int whole) {
        int places = 0;
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            places |= 1 << Integer.bitCount(whole & (Integer.lowestOneBit(rest) - 1));
        }
        return places;
    }
}
