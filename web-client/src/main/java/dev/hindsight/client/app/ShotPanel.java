package dev.hindsight.client.app;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.model.Ghosts;
import dev.hindsight.client.present.Viewpoint;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.ecs.Ids;
import dev.hindsight.ecs.Ticks;
import dev.hindsight.ecs.World;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Pose;
import dev.hindsight.game.body.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.event.Shot;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.math.Angles;
import dev.hindsight.math.Numbers;
import dev.hindsight.replay.Playback;
import dev.hindsight.replay.ShotInspector;
import dev.hindsight.replay.ShotReport;
import java.util.List;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLElement;

/** The shot inspector: one ray, its target as the shooter saw it, and its target as the server had it. */
final class ShotPanel {
    private static final int SEEN = 0x7dff9c;
    private static final int ACTUAL = 0xc58cff;

    /** One click searches this far, so that a long quiet stretch cannot freeze the page. */
    private static final int SEARCH_TICKS = Ticks.seconds(60);

    private static final int WINDOW_TICKS = Ticks.seconds(3);

    private final HTMLElement root;
    private final Playback playback;
    private final ShotInspector inspector;
    private @Nullable ShotReport shown;

    /** Which of its tick's shots is shown. */
    private int placeInTick;

    /** Only this seat's shots, given or taken, are stepped through; NONE for all. */
    private int subject = Ids.NONE;

    ShotPanel(HTMLElement viewer, Listeners listeners, Playback playback) {
        this.playback = playback;
        root = Dom.find(viewer, ".inspector");
        inspector = new ShotInspector(Game.STANDARD, playback.recording);
        listeners.onClick(root, ".close-inspector", this::close);
    }

    boolean isOpen() {
        return shown != null;
    }

    void close() {
        shown = null;
        Dom.show(root, false);
    }

    /** Shows the next shot in a direction, which is 1 or -1. */
    @Nullable
    ShotReport step(int direction, int followed, boolean hitsOnly) {
        subject = isOpen() && followed == Ids.NONE ? subject : followed;
        int from = Numbers.floor(playback.playhead());
        Dom.show(root, true);
        for (int searched = 0; searched < SEARCH_TICKS; searched += WINDOW_TICKS) {
            int start = direction > 0 ? from + searched : from - searched - WINDOW_TICKS + 1;
            List<ShotReport> shots = inspector.between(start, start + WINDOW_TICKS - 1);
            for (int at = direction > 0 ? 0 : shots.size() - 1; at >= 0 && at < shots.size(); at += direction) {
                ShotReport shot = shots.get(at);
                int place = placeInTick(shots, at);
                boolean passed = isOpen() && shot.tick == from && (place - placeInTick) * direction <= 0;
                if (!passed && isWanted(shot, hitsOnly)) {
                    shown = shot;
                    placeInTick = place;
                    Dom.setText(root, ".verdict", describe(shot));
                    return shot;
                }
            }
        }
        Dom.setText(root, ".verdict", "There is no such shot within a minute of here.");
        return null;
    }

    private static int placeInTick(List<ShotReport> shots, int at) {
        int place = 0;
        while (place < at && shots.get(at - place - 1).tick == shots.get(at).tick) {
            place++;
        }
        return place;
    }

    private boolean isWanted(ShotReport shot, boolean hitsOnly) {
        return (!hitsOnly || hitAHero(shot))
                && (subject == Ids.NONE || shot.shooter == subject || shot.target == Ids.hero(subject));
    }

    private static boolean hitAHero(ShotReport shot) {
        return shot.surface == Shot.Surface.BODY || shot.surface == Shot.Surface.HEAD;
    }

    private String describe(ShotReport shot) {
        String target = playback.recording.nameAt(Ids.seatOf(shot.target), shot.tick);
        String outcome = switch (shot.surface) {
            case HEAD -> "hit " + target + " in the head";
            case BODY -> "hit " + target;
            case THING -> "was stopped by something that moves";
            case LEVEL, NOTHING -> target.isEmpty() ? "missed" : "missed " + target;
        };
        String rewind = " The server rewound " + Numbers.round(shot.rewindMs) + " ms";
        String gap = shot.seen == null || shot.actual == null
                ? "."
                : ", in which the target had moved " + Dom.fixed(Poses.distance(shot.seen, shot.actual), 2) + " m.";
        return playback.recording.nameAt(shot.shooter, shot.tick) + "'s " + shot.ability + " " + outcome + "." + rewind
                + gap;
    }

    /** Puts the camera beside the last metres of the ray. */
    void frame(ShotReport shot, FreeCamera camera) {
        Pose focus = new Pose();
        Poses.place(focus, shot.end.x, shot.end.y - 1.1, shot.end.z);
        Viewpoint view = new Viewpoint();
        view.yaw = Math.atan2(shot.origin.x - shot.end.x, shot.origin.z - shot.end.z) + 0.45;
        view.pitch = -0.15;
        ChaseCamera.place(view, playback.level, hitAHero(shot) && shot.seen != null ? shot.seen : focus);
        camera.takeOver(view);
    }

    void draw(DrawList list, World world) {
        if (shown == null) {
            return;
        }
        Vector3d from = shown.origin;
        Vector3d to = shown.end;
        list.overlay.style(Sprite.LINE, Colours.AMBER, 1).line(from.x, from.y, from.z, to.x, to.y, to.z, 1.5);
        list.overlay.style(Sprite.RING, Colours.AMBER, 1).facing(to.x, to.y, to.z, 0.14, 0);
        Shape shape = world.find(shown.target, Shape.TYPE);
        Kit kit = world.find(shown.target, Kit.TYPE);
        if (shape != null && shown.seen != null && shown.actual != null) {
            outline(list, shape, shown.actual, ACTUAL);
            outline(list, shape, shown.seen, SEEN);
            if (kit != null) {
                Ghosts.draw(list, Kits.hero(world, kit).name, shown.seen, SEEN, 0.35);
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
