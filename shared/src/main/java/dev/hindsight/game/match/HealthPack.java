package dev.hindsight.game.match;

import dev.hindsight.ecs.Component;
import dev.hindsight.ecs.ComponentType;
import dev.hindsight.ecs.Fields;

/** Heals whoever walks over it, then takes a while to come back. */
public final class HealthPack implements Component {
    public static final ComponentType<HealthPack> TYPE = ComponentType.of("HealthPack", HealthPack::new);

    public int readyTick;

    @Override
    public void fields(Fields f) {
        readyTick = f.tick("readyTick", readyTick);
    }
}
