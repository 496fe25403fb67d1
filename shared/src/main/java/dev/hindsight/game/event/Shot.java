package dev.hindsight.game.event;

import dev.hindsight.engine.ecs.Audience;
import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.Fields;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.rewind.Gaze;
import java.util.List;

/** A hitscan ray was fired. */
public final class Shot implements Component {
    public static final ComponentType<Shot> TYPE = ComponentType.of("Shot", Shot::new);
    private static final List<Surface> SURFACES = List.of(Surface.values());

    public enum Surface {
        NOTHING,
        LEVEL,
        /** Anything with a shape that is no hero. */
        THING,
        BODY,
        HEAD
    }

    public double endX;
    public double endY;
    public double endZ;
    public Surface surface = Surface.NOTHING;
    /** The owner's turret or robot fired it. */
    public boolean bySummon;

    public int target = Ids.NONE;
    public double originX;
    public double originY;
    public double originZ;
    /** How far before the event's tick the shooter saw the others. */
    public int depthSteps;

    public int yaw;
    public int pitch;
    /** The earlier snapshot of the shooter's view. */
    public int seenTick;

    /** Over 100 for a charged shot. */
    public int damagePercent = 100;

    @Override
    public void fields(Fields f) {
        endX = f.real("endX", endX, 32, Pose.LIMIT_METRES);
        endY = f.real("endY", endY, 32, Pose.LIMIT_METRES);
        endZ = f.real("endZ", endZ, 32, Pose.LIMIT_METRES);
        surface = f.choice("surface", surface, SURFACES);
        bySummon = f.flag("bySummon", bySummon);
        f.authoritative(Audience.NOBODY).recorded();
        target = f.entity("target", target);
        originX = f.real("originX", originX, 64, Pose.LIMIT_METRES);
        originY = f.real("originY", originY, 64, Pose.LIMIT_METRES);
        originZ = f.real("originZ", originZ, 64, Pose.LIMIT_METRES);
        depthSteps = f.whole("depthSteps", depthSteps, 0, Gaze.MAX_STEPS);
        f.authoritative(Audience.NOBODY);
        yaw = f.angle("yaw", yaw, 16);
        pitch = f.angle("pitch", pitch, 16);
        seenTick = f.tick("seenTick", seenTick);
        damagePercent = f.whole("damagePercent", damagePercent, 0, 1000);
    }
}
