package dev.hindsight.game.kit;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.event.Event;

/** The ability that made this projectile, summon, barrier or wall. */
public final class Origin implements Component {
    public static final ComponentType<Origin> TYPE = ComponentType.of("Origin", Origin::new);

    public int ability;

    @Override
    public void fields(Fields f) {
        ability = f.predicted(Audience.ALL).listed("ability", ability, Event.ABILITIES);
    }
}
