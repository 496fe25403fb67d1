package dev.hindsight.game.presence;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** A person is behind this entity, as a player or as a spectator. */
public final class Connection implements Component {
    public static final ComponentType<Connection> TYPE = ComponentType.of("Connection", Connection::new);

    public int lastActiveTick;
    public boolean warned;
    /** The room removes them. */
    public boolean expired;

    int lastButtons;
    int lastYaw;
    int lastPitch;
}
