package dev.hindsight.game.kit;

import dev.hindsight.ecs.Audience;
import dev.hindsight.ecs.Component;
import dev.hindsight.ecs.ComponentType;
import dev.hindsight.ecs.Fields;
import dev.hindsight.game.event.Event;

/** The ability that made this projectile, summon, barrier or wall. */
public final class Origin implements Component {
    public static final ComponentType<Origin> TYPE = ComponentType.of("Origin", Origin::new);

    public int ability;

    @Override
    public void fields(Fields f) {
        ability = f.predicted(Audience.ALL).listed("ability", ability, Event.ABILITIES);
    }
}
