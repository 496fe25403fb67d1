package dev.hindsight.engine.replay;

import java.util.Arrays;
import java.util.List;

/** Reads what {@link TickWriter} wrote, in the terms of the recording's own fields. */
final class TickReader {
    private TickReader() {}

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
                if ((changed & 1) != 0) {
                    readComponent(in, components.get(Integer.numberOfTrailingZeros(rest)), values);
                }
            }
        }
    }

    private static void readComponent(ByteSource in, StoredSchema.StoredComponent component, int[] values) {
        for (int fields = readSet(in, component.fields().size()); fields != 0; fields &= fields - 1) {
            values[component.offset() + Integer.numberOfTrailingZeros(fields)] += in.signed();
        }
    }

    private static int readSet(ByteSource in, int members) {
        int set = in.unsigned();
        if (members < 32 && set >>> members != 0) {
            throw ReplayException.damaged("a tick names a field that the file does not list");
        }
        return set;
    }
}
