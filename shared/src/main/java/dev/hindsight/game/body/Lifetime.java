package dev.hindsight.game.body;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** The entity goes at a set tick. */
public final class Lifetime implements Component {
    public static final ComponentType<Lifetime> TYPE = ComponentType.of("Lifetime", Lifetime::new);

    public int endTick;

    @Override
    public void fields(Fields f) {
        endTick = f.predicted(Audience.OWNER).tick("endTick", endTick);
    }
}
