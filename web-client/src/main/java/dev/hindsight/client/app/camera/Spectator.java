package dev.hindsight.client.app.camera;

import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.movement.Gait;
import dev.hindsight.level.Level;
import org.jspecify.annotations.Nullable;

/** Somebody with no seat flies freely, or looks through a player's eyes. */
public final class Spectator {
    public final FreeCamera camera = new FreeCamera();
    private int followed = Ids.NONE;
    private @Nullable Level placedIn;

    /** A seat, or NONE. */
    public int followed() {
        return followed;
    }

    public void followNext(World world) {
        int hero = followed == Ids.NONE ? Ids.NONE : world.next(Kit.TYPE, Ids.avatar(followed));
        followed = Ids.seatOf(hero == Ids.NONE ? world.first(Kit.TYPE) : hero);
    }

    public void flyFreely() {
        followed = Ids.NONE;
    }

    public void aim(Viewpoint view, World world, double seconds) {
        Level level = Stages.level(world);
        if (level != placedIn) {
            placedIn = level;
            camera.overlook(world);
        }
        Pose pose = followed == Ids.NONE ? null : world.find(Ids.avatar(followed), Pose.TYPE);
        if (pose == null) {
            followed = Ids.NONE;
            view.side = Team.DEFENDERS;
            camera.fly(view, level.bounds(), seconds);
            return;
        }
        view.side = Teams.sideOf(world, Ids.avatar(followed));
        view.yaw = Angles.toRadians(pose.yaw);
        view.pitch = Angles.toRadians(pose.pitch);
        view.eye.set(pose.x, pose.y + Gait.EYE_HEIGHT - Poses.crouchMetres(pose), pose.z);
        view.eyesOf = Ids.avatar(followed);
        if (!pose.tangible) {
            ChaseCamera.place(view, level, pose);
        }
        camera.takeOver(view);
    }
}
