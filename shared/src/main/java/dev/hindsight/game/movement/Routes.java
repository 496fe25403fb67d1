package dev.hindsight.game.movement;

import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.level.CartPath;
import dev.hindsight.level.Level;
import org.joml.Vector3d;

/** Evaluates a {@link Solid} at any tick. */
public final class Routes {
    private Routes() {}

    public static double metresAlong(Solid solid, int tick) {
        return solid.start + solid.speed * (tick - solid.startTick) * Ticks.SECONDS;
    }

    /** The position, rounded as a pose is. */
    public static Vector3d positionAt(Level level, Solid solid, Shape shape, Pose pose, int tick, Vector3d out) {
        out.set(pose.x, pose.y, pose.z);
        CartPath path = level.cartPath();
        if (solid.route == Solid.Route.PLATFORM
                && shape.model >= 0
                && shape.model < level.movers().size()) {
            level.movers().get(shape.model).positionAt(tick, out);
        } else if (solid.route == Solid.Route.TRACK && path != null) {
            path.positionAt(Numbers.clamp(metresAlong(solid, tick), 0, path.length()), out);
        } else if (solid.route == Solid.Route.RISING) {
            out.y = Numbers.clamp(metresAlong(solid, tick) - shape.height, solid.start - shape.height, solid.start);
        }
        return out.set(Poses.round(out.x), Poses.round(out.y), Poses.round(out.z));
    }
}
