package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** Heals whoever walks over it, then takes a while to come back. */
public final class HealthPack implements Component {
    public static final ComponentType<HealthPack> TYPE = ComponentType.of("HealthPack", HealthPack::new);

    public int readyTick;

    @Override
    public void fields(Fields f) {
        readyTick = f.tick("readyTick", readyTick);
    }
}
