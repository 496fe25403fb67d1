package dev.hindsight.game.body;

import dev.hindsight.ecs.Audience;
import dev.hindsight.ecs.Component;
import dev.hindsight.ecs.ComponentType;
import dev.hindsight.ecs.Fields;

/** The entity goes at a set tick. */
public final class Lifetime implements Component {
    public static final ComponentType<Lifetime> TYPE = ComponentType.of("Lifetime", Lifetime::new);

    public int endTick;

    @Override
    public void fields(Fields f) {
        endTick = f.predicted(Audience.OWNER).tick("endTick", endTick);
    }
}
