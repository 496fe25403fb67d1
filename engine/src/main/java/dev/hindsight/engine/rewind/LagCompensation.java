package dev.hindsight.engine.rewind;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import org.jspecify.annotations.Nullable;

/** The singleton through which systems reach the history. {@link Rewind} reads it. */
public final class LagCompensation implements Component {
    public static final ComponentType<LagCompensation> TYPE = ComponentType.of("LagCompensation", LagCompensation::new);

    public @Nullable History history;

    /** Off, every entity is rewound for every ray. The answers stay the same. */
    public boolean useSweptBoxes = true;
}
