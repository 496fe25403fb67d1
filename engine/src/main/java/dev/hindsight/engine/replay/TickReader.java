package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.ComponentSet;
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
            if (head % 2 == 1) {
                in.set(state.listed, components.size());
                state.setComponents(entity, state.listed);
            }
            ComponentSet own = state.components(entity);
            in.set(state.listed, own.size());
            int place = 0;
            for (int index = own.first(); index != ComponentSet.END; index = own.next(index)) {
                if (state.listed.has(place++)) {
                    readComponent(in, components.get(index), state.values(entity));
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
