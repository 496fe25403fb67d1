package dev.hindsight.client.present.contact;

import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.game.body.Stages;
import dev.hindsight.level.geometry.Geometry;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector3d;

/** Events carry no normals, so the surface is looked up again in the level. */
public final class Surfaces {
    /** Start this far back, since a rounded position may lie just inside the wall. */
    private static final double BACK_OFF = 0.03;

    private Surfaces() {}

    /** Moves a contact onto the nearest surface within reach along an axis, and gives it that surface's normal. */
    public static void settle(FrameContext context, Contact contact, double reach) {
        Geometry level = Stages.level(context.seen).geometry();
        Trace trace = context.trace;
        Vector3d from = new Vector3d(contact.position);
        double nearest = 1;
        for (int axis = 0; axis < 6; axis++) {
            double sign = axis < 3 ? -1 : 1;
            double dx = axis % 3 == 1 ? sign : 0;
            double dy = axis % 3 == 0 ? sign : 0;
            double dz = axis % 3 == 2 ? sign : 0;
            double length = reach + BACK_OFF;
            trace.reset();
            level.ray(
                    from.x - dx * BACK_OFF,
                    from.y - dy * BACK_OFF,
                    from.z - dz * BACK_OFF,
                    dx * length,
                    dy * length,
                    dz * length,
                    trace);
            if (!trace.startedInside && trace.fraction < nearest) {
                nearest = trace.fraction;
                contact.position
                        .set(dx, dy, dz)
                        .mul(nearest * length - BACK_OFF)
                        .add(from);
                contact.normal.set(trace.normal);
            }
        }
    }
}
