package dev.hindsight.engine.ecs;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One world's components of one type. */
final class Store {
    final ComponentType<?> type;
    /** The place in the schema, or -1 for a component outside frames. */
    final int index;

    final IdSet holders;

    /** The entities that were given one since the last tick ended. */
    final IdSet added;

    boolean hasNews;

    /** A system has gone through {@link #added} on this tick. */
    boolean newsTaken;

    /**
     * All of the world's components, by entity and then by column. Rooms take turns, so a tick starts with a cold
     * cache, and what one entity holds is best kept together.
     */
    private final @Nullable Component[][] held;

    private final int column;

    /** By entity. A framed component can be reset from its fields, so the object is kept for the next holder. */
    private final @Nullable Component[] spares;

    Store(ComponentType<?> type, int index, int column, @Nullable Component[][] held) {
        this.type = type;
        this.index = index;
        this.column = column;
        this.held = held;
        holders = new IdSet(held.length);
        added = new IdSet(held.length);
        spares = new Component[index < 0 ? 0 : held.length];
    }

    /** The caller knows the type, by which it found this store. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T extends Component> @Nullable T find(int entity) {
        if (entity < 0 || entity >= held.length) {
            return null;
        }
        @Nullable Component[] own = held[entity];
        return column < own.length ? (T) own[column] : null;
    }

    /** The entity's component. If it had none, a framed one may still hold the values of an earlier holder. */
    Component attach(int entity) {
        Component component = find(entity);
        return component != null ? component : attachNew(entity);
    }

    private Component attachNew(int entity) {
        Component spare = index < 0 ? null : spares[entity];
        Component component = spare != null ? spare : type.create();
        if (column >= held[entity].length) {
            held[entity] = Arrays.copyOf(held[entity], column + 1);
        }
        held[entity][column] = component;
        holders.add(entity);
        return component;
    }

    void forgetNews() {
        added.clear();
        hasNews = false;
        newsTaken = false;
    }

    void detach(int entity) {
        if (!holders.has(entity)) {
            return;
        }
        holders.remove(entity);
        if (index >= 0) {
            spares[entity] = held[entity][column];
        }
        held[entity][column] = null;
    }
}
