package dev.hindsight.replay;

import dev.hindsight.ecs.Ids;
import java.util.Arrays;
import java.util.List;

/**
 * Writes and reads how one stored state differs from the one before. A key is the difference from nothing.
 *
 * <pre>
 *   for each entity that differs:
 *     twice the gap since the last id, plus 1 if its set of components changed; then that set
 *     which of its components have values that differ, counted among those it has
 *     for each: which fields differ, then each difference
 * </pre>
 */
final class TickCodec {
    private TickCodec() {}

    static void write(ByteSink out, StoredState before, StoredState now) {
        int nextId = 0;
        for (int id = firstInEither(before, now, 0); id != Ids.NONE; id = firstInEither(before, now, id + 1)) {
            int mask = now.mask(id);
            int changed = 0;
            int place = 0;
            for (int rest = mask; rest != 0; rest &= rest - 1) {
                changed |=
                        (changedFields(before, now, id, Integer.numberOfTrailingZeros(rest)) != 0 ? 1 : 0) << place++;
            }
            boolean newMask = mask != before.mask(id);
            if (!newMask && changed == 0) {
                continue;
            }
            out.unsigned(2 * (id - nextId) + (newMask ? 1 : 0));
            nextId = id + 1;
            if (newMask) {
                out.unsigned(mask);
            }
            out.unsigned(changed);
            for (int rest = mask; changed != 0; rest &= rest - 1, changed >>>= 1) {
                if ((changed & 1) != 0) {
                    writeComponent(out, before, now, id, Integer.numberOfTrailingZeros(rest));
                }
            }
        }
    }

    private static void writeComponent(ByteSink out, StoredState before, StoredState now, int entity, int component) {
        int fields = changedFields(before, now, entity, component);
        int offset = now.schema.components.get(component).offset();
        out.unsigned(fields);
        for (int rest = fields; rest != 0; rest &= rest - 1) {
            int at = offset + Integer.numberOfTrailingZeros(rest);
            out.signed(now.values(entity)[at] - (has(before, entity, component) ? before.values(entity)[at] : 0));
        }
    }

    private static int changedFields(StoredState before, StoredState now, int entity, int component) {
        StoredSchema.StoredComponent stored = now.schema.components.get(component);
        int[] values = now.values(entity);
        int[] old = has(before, entity, component) ? before.values(entity) : null;
        int changed = 0;
        for (int field = stored.fields().size() - 1; field >= 0; field--) {
            int at = stored.offset() + field;
            changed = changed << 1 | (values[at] != (old == null ? 0 : old[at]) ? 1 : 0);
        }
        return changed;
    }

    /** Changes the state in place. */
    static void read(ByteSource in, StoredState state) {
        List<StoredSchema.StoredComponent> components = state.schema.components;
        int nextId = 0;
        while (in.hasMore()) {
            int head = in.upTo(2 * (Format.MAX_ENTITIES - nextId) - 1);
            int entity = nextId + head / 2;
            nextId = entity + 1;
            int[] values = state.values(entity);
            if (head % 2 == 1) {
                int mask = readSet(in, components.size());
                for (int added = mask & ~state.mask(entity); added != 0; added &= added - 1) {
                    StoredSchema.StoredComponent component = components.get(Integer.numberOfTrailingZeros(added));
                    Arrays.fill(
                            values,
                            component.offset(),
                            component.offset() + component.fields().size(),
                            0);
                }
                state.setMask(entity, mask);
            }
            int changed = readSet(in, Integer.bitCount(state.mask(entity)));
            for (int rest = state.mask(entity); changed != 0; rest &= rest - 1, changed >>>= 1) {
                StoredSchema.StoredComponent component = components.get(Integer.numberOfTrailingZeros(rest));
                for (int fields = (changed & 1) == 0
                                ? 0
                                : readSet(in, component.fields().size());
                        fields != 0;
                        fields &= fields - 1) {
                    values[component.offset() + Integer.numberOfTrailingZeros(fields)] += in.signed();
                }
            }
        }
    }

    private static int readSet(ByteSource in, int members) {
        int set = in.unsigned();
        if (members < 32 && set >>> members != 0) {
            throw ReplayException.damaged("a tick names a field that the file does not list");
        }
        return set;
    }

    private static boolean has(StoredState state, int entity, int component) {
        return (state.mask(entity) & (1 << component)) != 0;
    }

    private static int firstInEither(StoredState a, StoredState b, int from) {
        int inA = a.present.from(from);
        int inB = b.present.from(from);
        return inA == Ids.NONE || inB == Ids.NONE ? Math.max(inA, inB) : Math.min(inA, inB);
    }
}
