package dev.hindsight.game.weapon;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** A hero in {@link Overdrive}. */
public final class Overdriven implements Component {
    public static final ComponentType<Overdriven> TYPE = ComponentType.of("Overdriven", Overdriven::new);

    public int endTick;
    public int shotTicks;

    @Override
    public void fields(Fields f) {
        endTick = f.predicted(Audience.ALL).tick("endTick", endTick);
        shotTicks = f.predicted(Audience.OWNER).whole("shotTicks", shotTicks, 0, 255);
    }
}
