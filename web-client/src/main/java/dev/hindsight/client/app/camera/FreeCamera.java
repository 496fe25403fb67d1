package dev.hindsight.client.app.camera;

import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.client.scene.Camera;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.match.Matches;
import dev.hindsight.level.Spawn;
import dev.hindsight.level.geometry.Bounds;
import org.joml.Vector3d;

/** A camera that flies where it looks, through walls, within the level's surroundings. */
public final class FreeCamera {
    private static final double METRES_PER_SECOND = 12;
    private static final double MARGIN_METRES = 30;
    private static final double MAX_PITCH = 1.55;

    final Vector3d eye = new Vector3d();
    double yaw;
    double pitch;
    public double forward;
    public double strafe;
    public double rise;

    private final Camera axes = new Camera();

    /** Starts over the objective if there is one, or else over the level, looking at its middle. */
    public void overlook(World world) {
        Bounds bounds = Stages.level(world).bounds();
        Pose objective = Matches.objectivePose(world);
        double middleX = (bounds.minX() + bounds.maxX()) / 2;
        double middleZ = (bounds.minZ() + bounds.maxZ()) / 2;
        Spawn spawn = Stages.level(world).spawns().get(0);
        if (objective != null) {
            eye.set(objective.x, objective.y + 4, objective.z);
        } else {
            eye.set(spawn.x(), spawn.y() + 1.6, spawn.z());
        }
        yaw = Math.atan2(eye.x - middleX, eye.z - middleZ);
        pitch = objective != null ? -0.2 : 0;
    }

    public void takeOver(Viewpoint view) {
        eye.set(view.eye);
        yaw = view.yaw;
        pitch = view.pitch;
    }

    public void turn(double left, double up) {
        yaw += left;
        pitch = Numbers.clamp(pitch + up, -MAX_PITCH, MAX_PITCH);
    }

    public void fly(Viewpoint view, Bounds bounds, double seconds) {
        double metres = METRES_PER_SECOND * seconds;
        axes.place(0, 0, 0, yaw, pitch);
        eye.fma(forward * metres, axes.forward).fma(strafe * metres, axes.right).add(0, rise * metres, 0);
        eye.set(
                keep(eye.x, bounds.minX(), bounds.maxX()),
                keep(eye.y, bounds.minY(), bounds.maxY()),
                keep(eye.z, bounds.minZ(), bounds.maxZ()));
        view.eye.set(eye);
        view.yaw = yaw;
        view.pitch = pitch;
        view.eyesOf = Ids.NONE;
    }

    private static double keep(double value, double least, double most) {
        return Numbers.clamp(value, least - MARGIN_METRES, most + MARGIN_METRES);
    }
}
