package dev.hindsight.game.air;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.event.Event;
import dev.hindsight.engine.pose.Pose;

/** A hero on the rope of a {@link Grapple}. */
public final class Grappling implements Component {
    public static final ComponentType<Grappling> TYPE = ComponentType.of("Grappling", Grappling::new);

    /** Where the hook is. */
    public double x;

    public double y;
    public double z;
    public int ability;

    /** The rope lets go then, so that a hero who is caught on something does not hang there. */
    public int endTick;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.ALL);
        x = f.real("x", x, 32, Pose.LIMIT_METRES);
        y = f.real("y", y, 32, Pose.LIMIT_METRES);
        z = f.real("z", z, 32, Pose.LIMIT_METRES);
        ability = f.listed("ability", ability, Event.ABILITIES);
        endTick = f.predicted(Audience.OWNER).tick("endTick", endTick);
    }
}
