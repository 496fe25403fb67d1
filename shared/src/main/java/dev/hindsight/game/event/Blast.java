package dev.hindsight.game.event;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.Gaze;

/** Something went off at a point: a projectile, a landing, a shove, a burst of healing. */
public final class Blast implements Component {
    public static final ComponentType<Blast> TYPE = ComponentType.of("Blast", Blast::new);

    public double x;
    public double y;
    public double z;
    /** What a projectile hit directly. */
    public int target = Ids.NONE;

    public boolean head;
    /** How far before the event's tick its owner saw the others. */
    public int depthSteps;

    @Override
    public void fields(Fields f) {
        x = f.real("x", x, 32, Pose.LIMIT_METRES);
        y = f.real("y", y, 32, Pose.LIMIT_METRES);
        z = f.real("z", z, 32, Pose.LIMIT_METRES);
        target = f.entity("target", target);
        f.authoritative(Audience.NOBODY);
        head = f.flag("head", head);
        f.authoritative(Audience.NOBODY).recorded();
        depthSteps = f.whole("depthSteps", depthSteps, 0, Gaze.MAX_STEPS);
    }
}
