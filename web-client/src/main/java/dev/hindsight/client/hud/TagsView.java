package dev.hindsight.client.hud;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.scene.Camera;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Health;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeHud;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector3d;
import org.teavm.jso.dom.html.HTMLElement;

/** Labels that follow things in the world: every ally, a foe who was just hit and is in sight, and the objective. */
final class TagsView {
    private static final double STRUCK_SECONDS = 2.5;
    private static final double MEASURE_EVERY_SECONDS = 2;

    private final HTMLElement[] tags = new HTMLElement[Ids.SEATS];

    private final LabelLayout layout = new LabelLayout();
    private final HTMLElement root;
    private final HTMLElement objectiveTag;
    private final Vector3d onScreen = new Vector3d();
    private final Trace trace = new Trace();
    private double halfHeightEm;
    private double measuredAt = Double.NEGATIVE_INFINITY;

    TagsView(HTMLElement root) {
        this.root = root;
        objectiveTag = Dom.find(root, ".objective-tag");
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            tags[seat] = Dom.addRow(Dom.find(root, ".tags"));
        }
    }

    void update(Sight sight) {
        Camera camera = sight.presentation().list.camera;
        if (Math.abs(sight.secondsSince(measuredAt)) > MEASURE_EVERY_SECONDS) {
            measuredAt = sight.presentation().list.seconds;
            halfHeightEm = Dom.heightInEm(root) / 2;
        }
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            layout.bySeat[seat].shown = updateTag(sight, camera, seat);
            Dom.show(tags[seat], layout.bySeat[seat].shown);
        }
        layout.arrange();
        for (int seat = 0; seat < Ids.SEATS; seat++) {
            if (layout.bySeat[seat].shown) {
                Dom.setAttribute(tags[seat], "data-detail", layout.bySeat[seat].detail.name());
            }
        }
        ModeHud.Objective objective = Matches.objective(sight.world());
        Pose at = objective == null ? null : sight.world().find(objective.entity(), Pose.TYPE);
        if (objective == null
                || at == null
                || camera.project(at.x, at.y + 2.6, at.z, onScreen).z <= objective.reachMetres()) {
            Dom.show(objectiveTag, false);
        } else {
            Dom.show(objectiveTag, true);
            Marks.place(objectiveTag, Numbers.clamp(onScreen.x, -0.94, 0.94), Numbers.clamp(onScreen.y, -0.7, 0.65));
            Marks.side(objectiveTag, sight.presentation().viewpoint.side == objective.side());
            Dom.setClass(objectiveTag, "neutral", objective.side() == Team.NONE);
            Dom.setText(objectiveTag, Numbers.round(onScreen.z) + " m");
        }
    }

    private boolean updateTag(Sight sight, Camera camera, int seat) {
        int hero = Ids.avatar(seat);
        Pose pose = sight.world().find(hero, Pose.TYPE);
        Health health = sight.world().find(hero, Health.TYPE);
        if (pose == null
                || health == null
                || !pose.tangible
                || hero == sight.hero()
                || !camera.sees(pose.x, pose.y + 2, pose.z, 0)) {
            return false;
        }
        boolean friend = sight.isFriend(seat);
        boolean ofInterest = sight.ownSeat() == Ids.NONE
                || sight.secondsSince(sight.presentation().feedback().struckAt[seat]) < STRUCK_SECONDS;
        if (!friend && !(ofInterest && isInSight(sight, camera, pose))) {
            return false;
        }
        HTMLElement tag = tags[seat];
        camera.project(pose.x, pose.y + 2.05 - Poses.crouchMetres(pose), pose.z, onScreen);
        Marks.place(tag, onScreen.x, onScreen.y);
        String name = sight.names().apply(seat);
        Dom.setText(tag, "b", name);
        LabelLayout.Label label = layout.bySeat[seat];
        label.x = onScreen.x * halfHeightEm * camera.aspect;
        label.y = onScreen.y * halfHeightEm;
        label.depth = onScreen.z;
        label.nameWidth = LabelLayout.widthOf(name);
        Marks.side(tag, friend);

        Dom.setVariable(tag, "--share", (double) health.points / Math.max(1, health.maxPoints));
        return true;
    }

    private boolean isInSight(Sight sight, Camera camera, Pose pose) {
        Vector3d eye = camera.eye;
        trace.reset();
        Stages.level(sight.world())
                .geometry()
                .ray(eye.x, eye.y, eye.z, pose.x - eye.x, pose.y + 1.4 - eye.y, pose.z - eye.z, trace);
        return trace.fraction >= 1;
    }
}
