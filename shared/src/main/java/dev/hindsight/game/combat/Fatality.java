package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** Marks an entity that ran out of health on this tick, until the system for its kind has dealt with it. */
public final class Fatality implements Component {
    public static final ComponentType<Fatality> TYPE = ComponentType.of("Fatality", Fatality::new);

    public int killer;
    public int ability;
    public boolean head;
    public boolean bySummon;
}
