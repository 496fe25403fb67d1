package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import java.util.ArrayList;
import java.util.List;

/** The singleton in which this tick's damage and healing wait. Use it through {@link HealthChanges}. */
public final class HealthQueue implements Component {
    public static final ComponentType<HealthQueue> TYPE = ComponentType.of("HealthQueue", HealthQueue::new);

    /** Hits are reported but do no harm. */
    public boolean truce;

    List<HealthChange> changes = new ArrayList<>();
    int count;

    /** The changes that {@link HealthSystem} applied last. The two lists swap, so that no tick allocates. */
    List<HealthChange> resolved = new ArrayList<>();

    int resolvedCount;
    int resolvedTick;
}
