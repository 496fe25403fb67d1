package dev.hindsight.game.weapon;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.event.Event;

/** The charge of a scope's next shot. */
public final class Scope implements Component {
    public static final ComponentType<Scope> TYPE = ComponentType.of("Scope", Scope::new);

    public int ability;
    public int startTick;
    public int fullTick;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.OWNER).recorded();
        ability = f.listed("ability", ability, Event.ABILITIES);
        startTick = f.tick("startTick", startTick);
        fullTick = f.tick("fullTick", fullTick);
    }
}
