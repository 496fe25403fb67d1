package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.ComponentSet;
import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.ecs.Ids;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One tick in a recording's own terms. The values of a component that an entity lacks count as zero. */
final class StoredState {
    final StoredSchema schema;
    final IdSet present = new IdSet(Format.MAX_ENTITIES);

    /** Scratch space of the reader. */
    final ComponentSet listed;

    private final @Nullable ComponentSet[] components = new ComponentSet[Format.MAX_ENTITIES];
    private final int[] @Nullable [] values = new int[Format.MAX_ENTITIES][];

    StoredState(StoredSchema schema) {
        this.schema = schema;
        listed = new ComponentSet(schema.components.size());
    }

    void clear() {
        for (int entity = present.from(0); entity != Ids.NONE; entity = present.from(entity + 1)) {
            components(entity).clear();
        }
        present.clear();
    }

    ComponentSet components(int entity) {
        ComponentSet own = components[entity];
        if (own == null) {
            own = new ComponentSet(schema.components.size());
            components[entity] = own;
        }
        return own;
    }

    /** A component that is new to the entity starts from zeros. */
    void setComponents(int entity, ComponentSet wanted) {
        ComponentSet own = components(entity);
        for (int index = wanted.first(); index != ComponentSet.END; index = wanted.next(index)) {
            StoredSchema.StoredComponent component = schema.components.get(index);
            if (!own.has(index)) {
                Arrays.fill(
                        values(entity),
                        component.offset(),
                        component.offset() + component.fields().size(),
                        0);
            }
        }
        own.copyFrom(wanted);
        if (own.isEmpty()) {
            present.remove(entity);
        } else {
            present.add(entity);
        }
    }

    int[] values(int entity) {
        int[] row = values[entity];
        if (row == null) {
            row = new int[schema.width];
            values[entity] = row;
        }
        return row;
    }
}
