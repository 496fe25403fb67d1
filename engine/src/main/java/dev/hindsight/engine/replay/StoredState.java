package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.ecs.Ids;
import org.jspecify.annotations.Nullable;

/** One tick in a recording's own terms. The values of a component that an entity lacks count as zero. */
public final class StoredState {
    final StoredSchema schema;
    final IdSet present = new IdSet(Format.MAX_ENTITIES);
    private final int[] masks = new int[Format.MAX_ENTITIES];
    private final int[] @Nullable [] values = new int[Format.MAX_ENTITIES][];

    public StoredState(StoredSchema schema) {
        this.schema = schema;
    }

    void clear() {
        for (int entity = present.from(0); entity != Ids.NONE; entity = present.from(entity + 1)) {
            setMask(entity, 0);
        }
    }

    int mask(int entity) {
        return masks[entity];
    }

    void setMask(int entity, int mask) {
        masks[entity] = mask;
        if (mask == 0) {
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
