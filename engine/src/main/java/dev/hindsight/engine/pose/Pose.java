package dev.hindsight.engine.pose;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;

/** Where an entity is, as everyone sees it. With its shape, this is all that a trace reads. */
public final class Pose implements Component {
    public static final ComponentType<Pose> TYPE = ComponentType.of("Pose", Pose::new);
    public static final int STEPS_PER_METRE = 128;
    public static final int LIMIT_METRES = 1024;
    public static final int CROUCH_STEPS = 5;
    public static final double METRES_PER_CROUCH_STEP = 0.1;

    /** The centre of the base; for a player, the feet. */
    public double x;

    public double y;
    public double z;
    public int yaw;
    public int pitch;
    public int crouch;
    /** False for what is dead, lowered or open: it is neither hit nor drawn. */
    public boolean tangible = true;
    /** The tick of the last birth or teleport. Poses that differ in it are never blended. */
    public int epochTick;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.ALL);
        x = f.smooth("x", x, STEPS_PER_METRE, LIMIT_METRES);
        y = f.smooth("y", y, STEPS_PER_METRE, LIMIT_METRES);
        z = f.smooth("z", z, STEPS_PER_METRE, LIMIT_METRES);
        yaw = f.angle("yaw", yaw, 12);
        pitch = f.angle("pitch", pitch, 12);
        crouch = f.whole("crouch", crouch, 0, CROUCH_STEPS);
        tangible = f.flag("tangible", tangible);
        epochTick = f.tick("epochTick", epochTick);
    }
}
