package dev.hindsight.ecs;

/** Makes a system from a tuple of components: whatever has the tuple gets the behaviour, in order of id. */
public final class Systems {
    public interface One<A> {
        void update(World world, int entity, A a);
    }

    public interface Two<A, B> {
        void update(World world, int entity, A a, B b);
    }

    public interface Three<A, B, C> {
        void update(World world, int entity, A a, B b, C c);
    }

    public interface Four<A, B, C, D> {
        void update(World world, int entity, A a, B b, C c, D d);
    }

    private Systems() {}

    public static <A extends Component> GameSystem each(ComponentType<A> typeA, One<A> update) {
        return world -> {
            IdSet holders = world.store(typeA).holders;
            for (int entity = holders.from(0); entity != Ids.NONE; entity = holders.from(entity + 1)) {
                update.update(world, entity, world.get(entity, typeA));
            }
        };
    }

    public static <A extends Component, B extends Component> GameSystem each(
            ComponentType<A> typeA, ComponentType<B> typeB, Two<A, B> update) {
        return each(typeA, (world, entity, a) -> {
            B b = world.find(entity, typeB);
            if (b != null) {
                update.update(world, entity, a, b);
            }
        });
    }

    public static <A extends Component, B extends Component, C extends Component> GameSystem each(
            ComponentType<A> typeA, ComponentType<B> typeB, ComponentType<C> typeC, Three<A, B, C> update) {
        return each(typeA, typeB, (world, entity, a, b) -> {
            C c = world.find(entity, typeC);
            if (c != null) {
                update.update(world, entity, a, b, c);
            }
        });
    }

    public static <A extends Component, B extends Component, C extends Component, D extends Component> GameSystem each(
            ComponentType<A> typeA,
            ComponentType<B> typeB,
            ComponentType<C> typeC,
            ComponentType<D> typeD,
            Four<A, B, C, D> update) {
        return each(typeA, typeB, typeC, (world, entity, a, b, c) -> {
            D d = world.find(entity, typeD);
            if (d != null) {
                update.update(world, entity, a, b, c, d);
            }
        });
    }
}
