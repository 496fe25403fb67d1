package dev.hindsight.client.present.view;

import dev.hindsight.client.model.Props;
import dev.hindsight.client.model.Stance;
import dev.hindsight.client.present.frame.Easing;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Hands;
import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Numbers;

/** Draws the weapon of the hero whose eyes these are, with its sway, bob, recoil and reload. */
public final class HandsSystem {
    public static final GameSystem SYSTEM = Systems.each(Hands.TYPE, FrameContext.TYPE, HandsSystem::update);

    private static final double MAX_SWAY = 0.035;

    /** Zoomed further than this, the player looks through the weapon, and does not see it. */
    private static final double SCOPED = 1.2;

    private HandsSystem() {}

    private static void update(World show, int entity, Hands hands, FrameContext context) {
        Viewpoint view = context.viewpoint;
        Figure figure = show.find(view.eyesOf, Figure.TYPE);
        if (figure == null || !figure.tangible || figure.model == null) {
            hands.lowered = 1;
            return;
        }
        Stance stance = figure.stance;
        double liveliness = view.reducedMotion ? 0 : 1;
        hands.swayX = sway(hands.swayX, Easing.wrap(view.yaw - hands.lastYaw) * liveliness, context.seconds);
        hands.swayY = sway(hands.swayY, (hands.lastPitch - view.pitch) * liveliness, context.seconds);
        hands.lastYaw = view.yaw;
        hands.lastPitch = view.pitch;
        double zoomed = show.single(Feedback.TYPE).magnification - 1;
        hands.lowered = Easing.toward(
                hands.lowered, figure.iced || zoomed > SCOPED ? 1 : Math.min(0.3, zoomed), 12, context.seconds);

        double bob = 0.009 * stance.stride * (1 - stance.airborne) * liveliness;
        double phase = stance.stridePhase / 1.5;
        Props.heldWeapon(
                context.list.pen,
                context.list.camera,
                figure.model,
                stance,
                hands.swayX + bob * Math.sin(phase),
                hands.swayY
                        - bob * Math.abs(Math.cos(phase))
                        + 0.015 * stance.airborne * liveliness
                        - 0.4 * hands.lowered);
        context.list.pen.locate(0, 0, 0, figure.muzzle);
    }

    private static double sway(double sway, double turned, double seconds) {
        return Numbers.clamp(Easing.toward(sway + turned * 0.06, 0, 10, seconds), -MAX_SWAY, MAX_SWAY);
    }
}
