package dev.hindsight.engine.ecs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Entities and their components. All state lives in a world, so several can share a process or a page. */
public final class World {
    private static final int TABLE_SIZE = 2 * Schema.MAX_COMPONENTS;

    public final Schema schema;
    final Store[] framed;

    final IdSet living;
    /** The entities that gained or lost a framed component since the last {@link Repacking#pack}. */
    final IdSet reshaped;

    final Fields fields;
    final RowPairs pairs = new RowPairs();
    int tick;

    private final @Nullable Component[][] held;
    private final @Nullable Store[] table = new Store[TABLE_SIZE];
    private final List<Store> locals = new ArrayList<>();
    private final IdSet doomed;

    /** By entity: its framed components. Made on first use, since most ids are never used. */
    private final @Nullable ComponentSet[] components;

    /** The stores that {@link Systems#eachNew} has to forget at the end of the tick. */
    private final List<Store> withNews = new ArrayList<>();

    public World(Schema schema) {
        this(schema, Ids.CAPACITY);
    }

    public World(Schema schema, int capacity) {
        this.schema = schema;
        fields = new Fields(schema.catalogs, null);
        held = new Component[capacity][];
        Arrays.fill(held, new Component[0]);
        reshaped = new IdSet(capacity);
        components = new ComponentSet[capacity];
        living = new IdSet(capacity);
        doomed = new IdSet(capacity);
        framed = new Store[schema.size()];
        for (int index = 0; index < framed.length; index++) {
            framed[index] = store(schema.type(index));
        }
        living.add(Ids.SINGLETONS);
    }

    public int tick() {
        return tick;
    }

    /**
     * Creates an entity at once, with the first free id from {@code from} to {@code end - 1}; NONE if all are taken.
     */
    public int create(int from, int end) {
        for (int entity = from; entity < end; entity++) {
            if (!living.has(entity)) {
                living.add(entity);
                return entity;
            }
        }
        return Ids.NONE;
    }

    /** The entity lasts to the end of the tick, so no system sees it vanish under its hands. */
    public void destroy(int entity) {
        if (living.has(entity)) {
            doomed.add(entity);
        }
    }

    public boolean exists(int entity) {
        return living.has(entity);
    }

    /** Gives an entity a component with its default values, in place of any that it had. */
    @SuppressWarnings("unchecked")
    public <T extends Component> T add(int entity, ComponentType<T> type) {
        Store store = store(type);
        if (store.newsTaken) {
            throw new IllegalStateException(
                    "A system adds a " + type.name()
                            + " after the system that handles new ones has run, so it would be missed. Put it earlier in the schedule.");
        }
        noteNews(store);
        store.added.add(entity);
        living.add(entity);
        store.detach(entity);
        Component component = store.attach(entity);
        if (store.index >= 0) {
            componentsOf(entity).add(store.index);
            reshaped.add(entity);
            fields.unpack(component, schema.defaults(store.index), 0, false);
        }
        return (T) component;
    }

    public void remove(int entity, ComponentType<?> type) {
        Store store = store(type);
        store.detach(entity);
        if (store.index >= 0) {
            componentsOf(entity).remove(store.index);
            reshaped.add(entity);
        }
    }

    public boolean has(int entity, ComponentType<?> type) {
        return store(type).holders.has(entity);
    }

    /** Null if the entity lacks it, or is no entity at all. */
    public <T extends Component> @Nullable T find(int entity, ComponentType<T> type) {
        return store(type).find(entity);
    }

    public <T extends Component> T get(int entity, ComponentType<T> type) {
        T component = find(entity, type);
        if (component == null) {
            throw new IllegalStateException("Entity " + entity + " has no " + type.name() + ".");
        }
        return component;
    }

    public <T extends Component> T getOrAdd(int entity, ComponentType<T> type) {
        T component = find(entity, type);
        return component != null ? component : add(entity, type);
    }

    /** The world's one component of this type, made on first use. */
    public <T extends Component> T single(ComponentType<T> type) {
        return getOrAdd(Ids.SINGLETONS, type);
    }

    /** The lowest entity with this component, or NONE. */
    public int first(ComponentType<?> type) {
        return store(type).holders.from(0);
    }

    public int next(ComponentType<?> type, int after) {
        return store(type).holders.from(after + 1);
    }

    /** The world's own set, not a copy. */
    ComponentSet componentsOf(int entity) {
        ComponentSet own = components[entity];
        if (own == null) {
            own = schema.newSet();
            components[entity] = own;
        }
        return own;
    }

    /** From now to the end of the tick, adding one of these throws. */
    public void forbidNew(ComponentType<?> type) {
        takeNews(store(type));
    }

    /** Those that gained a component on this tick. None may gain it from now to the end of the tick. */
    IdSet takeNews(Store store) {
        noteNews(store);
        store.newsTaken = true;
        return store.added;
    }

    private void noteNews(Store store) {
        if (!store.hasNews) {
            store.hasNews = true;
            withNews.add(store);
        }
    }

    void endTick() {
        while (!withNews.isEmpty()) {
            withNews.remove(withNews.size() - 1).forgetNews();
        }
        for (int entity = doomed.from(0); entity != Ids.NONE; entity = doomed.from(entity + 1)) {
            erase(entity);
        }
    }

    public void erase(int entity) {
        ComponentSet own = componentsOf(entity);
        for (int index = own.first(); index != ComponentSet.END; index = own.next(index)) {
            framed[index].detach(entity);
        }
        own.clear();
        reshaped.add(entity);
        doomed.remove(entity);
        if (entity != Ids.SINGLETONS) {
            living.remove(entity);
            for (int index = 0; index < locals.size(); index++) {
                locals.get(index).detach(entity);
            }
        }
    }

    Store store(ComponentType<?> type) {
        for (int probe = 0; probe < TABLE_SIZE; probe++) {
            int slot = (type.hash + probe) & (TABLE_SIZE - 1);
            Store store = table[slot];
            if (store == null) {
                int index = schema.indexOf(type);
                store = new Store(type, index, index >= 0 ? index : schema.size() + locals.size(), held);
                table[slot] = store;
                if (store.index < 0) {
                    locals.add(store);
                }
            }
            if (store.type == type) {
                return store;
            }
        }
        throw new IllegalStateException("A world holds at most " + TABLE_SIZE + " kinds of component.");
    }
}
