package dev.hindsight.engine.ecs;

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
            Store allA = world.store(typeA);
            for (int entity = allA.holders.from(0); entity != Ids.NONE; entity = allA.holders.from(entity + 1)) {
                A a = allA.find(entity);
                if (a != null) {
                    update.update(world, entity, a);
                }
            }
        };
    }

    public static <A extends Component, B extends Component> GameSystem each(
            ComponentType<A> typeA, ComponentType<B> typeB, Two<A, B> update) {
        return world -> {
            Store allA = world.store(typeA);
            Store allB = world.store(typeB);
            for (int entity = allA.holders.from(0); entity != Ids.NONE; entity = allA.holders.from(entity + 1)) {
                A a = allA.find(entity);
                B b = allB.find(entity);
                if (a != null && b != null) {
                    update.update(world, entity, a, b);
                }
            }
        };
    }

    /**
     * For events, which pile up and matter once: it meets each entity on the tick on which it is given an A. A later
     * system of that tick that adds an A throws, so none is ever missed.
     */
    public static <A extends Component, B extends Component> GameSystem eachNew(
            ComponentType<A> typeA, ComponentType<B> typeB, Two<A, B> update) {
        return world -> {
            IdSet added = world.takeNews(world.store(typeA));
            for (int entity = added.from(0); entity != Ids.NONE; entity = added.from(entity + 1)) {
                if (world.has(entity, typeA) && world.has(entity, typeB)) {
                    update.update(world, entity, world.get(entity, typeA), world.get(entity, typeB));
                }
            }
        };
    }

    public static <A extends Component, B extends Component, C extends Component> GameSystem each(
            ComponentType<A> typeA, ComponentType<B> typeB, ComponentType<C> typeC, Three<A, B, C> update) {
        return world -> {
            Store allA = world.store(typeA);
            Store allB = world.store(typeB);
            Store allC = world.store(typeC);
            for (int entity = allA.holders.from(0); entity != Ids.NONE; entity = allA.holders.from(entity + 1)) {
                A a = allA.find(entity);
                B b = allB.find(entity);
                C c = allC.find(entity);
                if (a != null && b != null && c != null) {
                    update.update(world, entity, a, b, c);
                }
            }
        };
    }

    public static <A extends Component, B extends Component, C extends Component, D extends Component> GameSystem each(
            ComponentType<A> typeA,
            ComponentType<B> typeB,
            ComponentType<C> typeC,
            ComponentType<D> typeD,
            Four<A, B, C, D> update) {
        return world -> {
            Store allA = world.store(typeA);
            Store allB = world.store(typeB);
            Store allC = world.store(typeC);
            Store allD = world.store(typeD);
            for (int entity = allA.holders.from(0); entity != Ids.NONE; entity = allA.holders.from(entity + 1)) {
                A a = allA.find(entity);
                B b = allB.find(entity);
                C c = allC.find(entity);
                D d = allD.find(entity);
                if (a != null && b != null && c != null && d != null) {
                    update.update(world, entity, a, b, c, d);
                }
            }
        };
    }
}
