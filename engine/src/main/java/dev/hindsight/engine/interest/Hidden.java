package dev.hindsight.engine.interest;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** On a client, marks an entity that still exists but is being withheld. It has only its {@code evenWhenHidden} fields. */
public final class Hidden implements Component {
    public static final ComponentType<Hidden> TYPE = ComponentType.of("Hidden", Hidden::new);
}
