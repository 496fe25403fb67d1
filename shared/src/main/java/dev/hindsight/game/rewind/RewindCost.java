package dev.hindsight.game.rewind;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** How many entities were rewound for a shot. It is a counter, so it stays out of frames and out of the state hash. */
public final class RewindCost implements Component {
    public static final ComponentType<RewindCost> TYPE = ComponentType.of("RewindCost", RewindCost::new);

    public int entities;
}
