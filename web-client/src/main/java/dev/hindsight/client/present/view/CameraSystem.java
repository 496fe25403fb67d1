package dev.hindsight.client.present.view;

import dev.hindsight.client.present.frame.Easing;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Hands;
import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.client.scene.Camera;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.hero.Zoom;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;

/** Places the camera. Zoom and shake move only the picture: the ray of a shot never comes from here. */
public final class CameraSystem {
    public static final GameSystem SYSTEM = Systems.each(FrameContext.TYPE, CameraSystem::update);

    private CameraSystem() {}

    private static void update(World show, int entity, FrameContext context) {
        Viewpoint view = context.viewpoint;
        Hands hands = show.single(Hands.TYPE);
        Feedback feedback = show.single(Feedback.TYPE);
        feedback.magnification =
                Easing.toward(feedback.magnification, wantedMagnification(context), 18, context.seconds);
        hands.shake = view.reducedMotion ? 0 : Easing.toward(hands.shake, 0, 9, context.seconds);

        Camera camera = context.list.camera;
        double clock = context.list.seconds;
        camera.place(
                view.eye.x,
                view.eye.y,
                view.eye.z,
                view.yaw + hands.shake * Math.sin(clock * 61),
                view.pitch + hands.shake * Math.sin(clock * 47));
        camera.aspect = view.aspect;
        camera.setFieldOfView(view.fieldOfView);
        camera.spread /= feedback.magnification;
    }

    private static double wantedMagnification(FrameContext context) {
        Kit kit = context.seen.find(context.viewpoint.eyesOf, Kit.TYPE);
        for (int slot = 0;
                kit != null && slot < Kits.hero(context.seen, kit).abilities.size();
                slot++) {
            if ((kit.holding & (1 << slot)) != 0
                    && Kits.hero(context.seen, kit).abilities.get(slot).effect instanceof Zoom zoom) {
                return zoom.magnification();
            }
        }
        return 1;
    }
}
