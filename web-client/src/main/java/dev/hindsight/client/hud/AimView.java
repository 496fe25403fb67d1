package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.scene.Camera;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import org.teavm.jso.dom.html.HTMLElement;

/** What surrounds the crosshair: the hit marker, and arcs that point at whoever is doing the damage. */
final class AimView {
    private static final double MARKER_SECONDS = 0.35;
    private static final double HURT_SECONDS = 1.4;

    private final HTMLElement marker;
    private final HTMLElement[] hurts = new HTMLElement[Ids.SEATS];

    AimView(HTMLElement root) {
        marker = Dom.find(root, ".marker");
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            hurts[seat] = Dom.addRow(Dom.find(root, ".hurts"));
        }
    }

    void update(Sight sight) {
        Feedback feedback = sight.presentation().feedback();
        Dom.setVariable(
                marker,
                "--strength",
                Numbers.clamp(2 - 2 * sight.secondsSince(feedback.markedAt) / MARKER_SECONDS, 0, 1));
        Dom.setAttribute(marker, "data-kind", feedback.marker.name());
        Camera camera = sight.presentation().list.camera;
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            double strength = 1 - sight.secondsSince(feedback.hurtByAt[seat]) / HURT_SECONDS;
            boolean shown = strength > 0
                    && Ids.avatar(seat) != sight.hero()
                    && sight.world().exists(Ids.avatar(seat));
            Pose attacker = shown ? sight.world().find(Ids.avatar(seat), Pose.TYPE) : null;
            if (attacker != null) {
                feedback.hurtFromYaw[seat] = Math.atan2(camera.eye.x - attacker.x, camera.eye.z - attacker.z);
            }
            Dom.show(hurts[seat], shown);
            if (shown) {
                Dom.setVariable(hurts[seat], "--strength", strength);
                Dom.setVariable(hurts[seat], "--turn", camera.yaw - feedback.hurtFromYaw[seat]);
            }
        }
    }
}
