package dev.hindsight.game.combat;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.Gaze;

/** A projectile's path since its launch or its last bounce. Its position follows from these and the tick, so rounding never bends it. */
public final class Flight implements Component {
    public static final ComponentType<Flight> TYPE = ComponentType.of("Flight", Flight::new);

    public double startX;
    public double startY;
    public double startZ;
    public int yaw;
    public int pitch;
    public double speed;
    public int startTick;
    public int bounces;
    public int inputTick;
    /** How far behind the projectile its owner saw everything else. It is traced against that past. */
    public int depthSteps;

    @Override
    public void fields(Fields f) {
        f.predicted(Audience.OWNER);
        startX = f.real("startX", startX, Pose.STEPS_PER_METRE, Pose.LIMIT_METRES);
        startY = f.real("startY", startY, Pose.STEPS_PER_METRE, Pose.LIMIT_METRES);
        startZ = f.real("startZ", startZ, Pose.STEPS_PER_METRE, Pose.LIMIT_METRES);
        yaw = f.angle("yaw", yaw, 16);
        pitch = f.angle("pitch", pitch, 16);
        speed = f.real("speed", speed, 16, 256);
        startTick = f.tick("startTick", startTick);
        bounces = f.whole("bounces", bounces, 0, 15);
        inputTick = f.tick("inputTick", inputTick);
        depthSteps = f.whole("depthSteps", depthSteps, 0, Gaze.MAX_STEPS);
    }
}
