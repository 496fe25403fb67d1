package dev.hindsight.game.movement;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.pose.Pose;

/** The precise position and the velocity of something that walks. Only its owner needs them; others get the pose. */
public final class Motion implements Component {
    public static final ComponentType<Motion> TYPE = ComponentType.of("Motion", Motion::new);
    /** Finer than the skin that sweeps keep, so rounding does not push into a wall. */
    public static final int STEPS_PER_METRE = 1024;

    public double x;
    public double y;
    public double z;
    public double vx;
    public double vy;
    public double vz;
    public boolean grounded;
    public boolean swimming;
    /** A solid left no room. The server turns this into a death. */
    public boolean crushed;
    /** The solid underfoot. */
    public int carrier = Ids.NONE;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.OWNER);
        x = f.smooth("x", x, STEPS_PER_METRE, Pose.LIMIT_METRES);
        y = f.smooth("y", y, STEPS_PER_METRE, Pose.LIMIT_METRES);
        z = f.smooth("z", z, STEPS_PER_METRE, Pose.LIMIT_METRES);
        vx = f.smooth("vx", vx, 32, 128);
        vy = f.smooth("vy", vy, 128, 128);
        vz = f.smooth("vz", vz, 32, 128);
        grounded = f.flag("grounded", grounded);
        swimming = f.flag("swimming", swimming);
        crushed = f.flag("crushed", crushed);
        carrier = f.entity("carrier", carrier);
    }
}
