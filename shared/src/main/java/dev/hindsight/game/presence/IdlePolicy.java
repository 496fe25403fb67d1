package dev.hindsight.game.presence;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** The singleton that says how long a person may do nothing. 0 means for ever. */
public final class IdlePolicy implements Component {
    public static final ComponentType<IdlePolicy> TYPE = ComponentType.of("IdlePolicy", IdlePolicy::new);

    public int warnTicks;
    public int removeTicks;
}
