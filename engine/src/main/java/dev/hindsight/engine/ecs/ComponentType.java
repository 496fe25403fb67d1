package dev.hindsight.engine.ecs;

import dev.hindsight.engine.math.Hashes;
import java.util.function.Supplier;

/** The key under which a world holds one kind of component. It is framed if the world's schema lists it. */
public final class ComponentType<T extends Component> {
    final int hash;

    private final String name;
    private final Supplier<T> factory;

    private ComponentType(String name, Supplier<T> factory) {

        this.name = name;
        this.factory = factory;
        this.hash = Hashes.mix(0, name.hashCode());
    }

    /** Replay files store the name, so a framed component keeps it for good. */
    public static <T extends Component> ComponentType<T> of(String name, Supplier<T> factory) {
        return new ComponentType<>(name, factory);
    }

    public String name() {
        return name;
    }

    public T create() {
        return factory.get();
    }
}
