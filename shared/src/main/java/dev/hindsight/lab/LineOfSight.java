package dev.hindsight.lab;

import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Stages;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector3d;

/** Looks through the level alone, so a platform may well be in the way. */
public final class LineOfSight {
    private final Trace trace = new Trace();

    /** Whether an eye sees the point that is this high above a pose. */
    public boolean isClear(World world, Vector3d eye, Pose pose, double height) {
        trace.reset();
        Stages.level(world)
                .geometry()
                .ray(eye.x, eye.y, eye.z, pose.x - eye.x, pose.y + height - eye.y, pose.z - eye.z, trace);
        return trace.fraction == 1;
    }
}
