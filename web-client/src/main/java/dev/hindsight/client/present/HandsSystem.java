package dev.hindsight.client.present;

import dev.hindsight.client.model.Props;
import dev.hindsight.client.model.Stance;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;

/** Draws the weapon of the hero whose eyes these are, with its sway, bob, recoil and reload. */
final class HandsSystem {
    static final GameSystem SYSTEM = Systems.each(Hands.TYPE, Subject.TYPE, HandsSystem::update);

    private static final double MAX_SWAY = 0.035;

    private HandsSystem() {}

    private static void update(World show, int entity, Hands hands, Subject subject) {
        Viewpoint view = subject.viewpoint;
        Figure figure = show.find(view.eyesOf, Figure.TYPE);
        if (figure == null || !figure.tangible || figure.model == null) {
            hands.lowered = 1;
            return;
        }
        Stance stance = figure.stance;
        double liveliness = view.reducedMotion ? 0 : 1;
        hands.swayX = sway(hands.swayX, Easing.wrap(view.yaw - hands.lastYaw) * liveliness, subject.seconds);
        hands.swayY = sway(hands.swayY, (hands.lastPitch - view.pitch) * liveliness, subject.seconds);
        hands.lastYaw = view.yaw;
        hands.lastPitch = view.pitch;
        double zoomed = show.single(Feedback.TYPE).magnification - 1;
        hands.lowered = Easing.toward(hands.lowered, figure.iced ? 1 : Math.min(0.3, zoomed), 12, subject.seconds);

        double bob = 0.009 * stance.stride * (1 - stance.airborne) * liveliness;
        double phase = stance.stridePhase / 1.5;
        Props.heldWeapon(
                subject.list.pen,
                subject.list.camera,
                figure.model,
                stance,
                hands.swayX + bob * Math.sin(phase),
                hands.swayY
                        - bob * Math.abs(Math.cos(phase))
                        + 0.015 * stance.airborne * liveliness
                        - 0.4 * hands.lowered);
        subject.list.pen.locate(0, 0, 0, figure.muzzle);
    }

    private static double sway(double sway, double turned, double seconds) {
        return Numbers.clamp(Easing.toward(sway + turned * 0.06, 0, 10, seconds), -MAX_SWAY, MAX_SWAY);
    }
}
