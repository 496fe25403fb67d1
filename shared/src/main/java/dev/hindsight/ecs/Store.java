package dev.hindsight.ecs;

import org.jspecify.annotations.Nullable;

/** One world's components of one type. */
final class Store {
    final ComponentType<?> type;
    /** The place in the schema, or -1 for a component outside frames. */
    final int index;

    final IdSet holders;
    private final @Nullable Component[] components;

    Store(ComponentType<?> type, int index, int capacity) {
        this.type = type;
        this.index = index;
        holders = new IdSet(capacity);
        components = new Component[capacity];
    }

    /** The caller knows the type, by which it found this store. */
    @SuppressWarnings({"unchecked", "TypeParameterUnusedInFormals"})
    <T extends Component> @Nullable T find(int entity) {
        return holders.has(entity) ? (T) components[entity] : null;
    }

    /** The entity's component. If it had none, a framed one may still hold the values of an earlier holder. */
    Component attach(int entity) {
        holders.add(entity);
        Component component = components[entity];
        if (component == null) {
            component = type.create();
            components[entity] = component;
        }
        return component;
    }

    void detach(int entity) {
        if (!holders.has(entity)) {
            return;
        }
        holders.remove(entity);
        // A framed component can be reset from its fields, so the object is kept for the next holder.
        if (index < 0) {
            components[entity] = null;
        }
    }
}
