package dev.hindsight.game.event;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** The event's ability was used. A hitscan weapon has its shots instead. */
public final class Use implements Component {
    public static final ComponentType<Use> TYPE = ComponentType.of("Use", Use::new);
}
