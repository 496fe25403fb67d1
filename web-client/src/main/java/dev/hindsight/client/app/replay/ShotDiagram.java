package dev.hindsight.client.app.replay;

import dev.hindsight.client.app.camera.ChaseCamera;
import dev.hindsight.client.app.camera.FreeCamera;
import dev.hindsight.client.model.Ghosts;
import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.level.Level;
import dev.hindsight.replay.ShotReport;
import org.joml.Vector3d;

/** Draws one ray, its target as the shooter saw it, and its target as the server had it. */
final class ShotDiagram {
    private static final int SEEN = 0x7dff9c;
    private static final int ACTUAL = 0xc58cff;

    private ShotDiagram() {}

    /** Puts the camera beside the last metres of the ray. */
    static void frame(ShotReport shot, Level level, FreeCamera camera) {
        Pose focus = new Pose();
        Poses.place(focus, shot.end.x, shot.end.y - 1.1, shot.end.z);
        Viewpoint view = new Viewpoint();
        view.yaw = Math.atan2(shot.origin.x - shot.end.x, shot.origin.z - shot.end.z) + 0.45;
        view.pitch = -0.15;
        ChaseCamera.place(view, level, ShotPanel.hitAHero(shot) && shot.seen != null ? shot.seen : focus);
        camera.takeOver(view);
    }

    static void draw(ShotReport shot, DrawList list, World world) {
        Vector3d from = shot.origin;
        Vector3d to = shot.end;
        list.overlay.style(Sprite.LINE, Colours.AMBER, 1).line(from.x, from.y, from.z, to.x, to.y, to.z, 1.5);
        list.overlay.style(Sprite.RING, Colours.AMBER, 1).facing(to.x, to.y, to.z, 0.14, 0);
        Shape shape = world.find(shot.target, Shape.TYPE);
        Kit kit = world.find(shot.target, Kit.TYPE);
        if (shape != null && shot.seen != null && shot.actual != null) {
            outline(list, shape, shot.actual, ACTUAL);
            outline(list, shape, shot.seen, SEEN);
            if (kit != null) {
                Ghosts.draw(list, Kits.hero(world, kit).name, shot.seen, SEEN, 0.35);
            }
        }
    }

    private static void outline(DrawList list, Shape shape, Pose pose, int colour) {
        double crouch = Poses.crouchMetres(pose);
        list.overlay
                .style(Sprite.LINE, colour, 0.9)
                .wireBox(
                        pose.x,
                        pose.y,
                        pose.z,
                        shape.halfWidth,
                        shape.height - crouch,
                        shape.halfDepth,
                        Angles.toRadians(pose.yaw),
                        1);
        list.overlay
                .style(Sprite.RING, colour, 1)
                .facing(pose.x, pose.y + shape.headHeight - crouch, pose.z, shape.headRadius, 0);
    }
}
