package dev.hindsight.client.app.camera;

import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.level.Level;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector3d;

/** Looks at a hero from behind, as far back as the walls allow. */
public final class ChaseCamera {
    private static final double BEHIND_METRES = 3.4;
    private static final double ABOVE_METRES = 0.7;

    private ChaseCamera() {}

    /** Keeps the viewpoint's yaw and pitch. */
    public static void place(Viewpoint view, Level level, Pose pose) {
        double back = BEHIND_METRES * Math.cos(view.pitch);
        Vector3d way = new Vector3d(
                Math.sin(view.yaw) * back,
                ABOVE_METRES - BEHIND_METRES * Math.sin(view.pitch),
                Math.cos(view.yaw) * back);
        Trace trace = new Trace();
        trace.reset();
        view.eye.set(pose.x, pose.y + 1.1, pose.z);
        level.geometry().sweep(view.eye.x, view.eye.y, view.eye.z, way.x, way.y, way.z, 0.2, 0.2, trace);
        view.eye.fma(trace.fraction, way);
        view.eyesOf = Ids.NONE;
    }
}
