package dev.hindsight.client.present;

import dev.hindsight.client.scene.Camera;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.hero.Zoom;
import dev.hindsight.game.input.Buttons;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;

/** Places the camera. Zoom and shake move only the picture: the ray of a shot never comes from here. */
final class CameraSystem {
    static final GameSystem SYSTEM = Systems.each(Subject.TYPE, CameraSystem::update);

    private CameraSystem() {}

    private static void update(World show, int entity, Subject subject) {
        Viewpoint view = subject.viewpoint;
        Hands hands = show.single(Hands.TYPE);
        Feedback feedback = show.single(Feedback.TYPE);
        feedback.magnification =
                Easing.toward(feedback.magnification, wantedMagnification(subject), 18, subject.seconds);
        hands.shake = view.reducedMotion ? 0 : Easing.toward(hands.shake, 0, 9, subject.seconds);

        Camera camera = subject.list.camera;
        double clock = subject.list.seconds;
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

    private static double wantedMagnification(Subject subject) {
        Kit kit = subject.seen.find(subject.viewpoint.eyesOf, Kit.TYPE);
        for (int slot = 0; kit != null && slot < Buttons.SLOTS; slot++) {
            if ((kit.holding & (1 << slot)) != 0
                    && Kits.hero(subject.seen, kit).abilities.get(slot).effect instanceof Zoom zoom) {
                return zoom.magnification();
            }
        }
        return 1;
    }
}
