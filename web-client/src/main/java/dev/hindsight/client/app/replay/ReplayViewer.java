package dev.hindsight.client.app.replay;

import dev.hindsight.client.app.camera.ChaseCamera;
import dev.hindsight.client.app.camera.FreeCamera;
import dev.hindsight.client.app.element.Activity;
import dev.hindsight.client.app.element.GameElement;
import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.hud.Sight;
import dev.hindsight.client.present.Presentation;
import dev.hindsight.client.present.frame.Viewpoint;
import dev.hindsight.client.settings.Action;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.Ticks;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.replay.Playback;
import dev.hindsight.engine.replay.Recording;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Teams;
import dev.hindsight.replay.Kill;
import dev.hindsight.replay.Replays;
import dev.hindsight.replay.ShotReport;
import java.util.List;
import org.joml.Vector3d;
import org.teavm.jso.dom.html.HTMLElement;

/** Plays a replay file, with controls under the picture. */
public final class ReplayViewer implements Activity, ReplayControls.Listener {
    private static final int LEAD_IN_TICKS = Ticks.seconds(3);

    private final GameElement element;
    private final Recording recording;
    private final Playback playback;
    private final Presentation presentation = new Presentation();
    private final FreeCamera camera = new FreeCamera();
    private final Listeners listeners = new Listeners();
    private final ReplayControls controls;
    private final ShotPanel shots;
    private int followed;

    /** Whom the viewer chose to follow. The inspector borrows the free camera, and then goes back to them. */
    private int chosen;

    private boolean showsScores;
    private boolean wantsPause;
    private boolean interrupted;
    private boolean cameraPlaced;

    public ReplayViewer(GameElement element, Recording recording) {
        this.element = element;
        this.recording = recording;
        playback = new Playback(Game.STANDARD.on(Replays.levelOf(recording), 0), recording);
        HTMLElement root = Dom.find(element.host.getFrame(), ".viewer");
        shots = new ShotPanel(root, playback);
        controls = new ReplayControls(element.host.getFrame(), listeners, playback, this);
        List<Kill> kills = Kill.in(recording);
        follow(kills.isEmpty() ? Ids.NONE : kills.get(0).killer());
    }

    @Override
    public void showKill(Kill kill) {
        jumpTo(kill.tick() - LEAD_IN_TICKS);
        follow(kill.hasOtherKiller() ? kill.killer() : kill.victim());
    }

    @Override
    public void follow(int seat) {
        chosen = seat;
        lookThrough(seat);
    }

    private void lookThrough(int seat) {
        followed = seat;
        playback.follow(seat);
        controls.listEyes(seat);
    }

    @Override
    public void toggle() {
        if (playback.isAtEnd()) {
            jumpTo(recording.firstTick());
            wantsPause = false;
        } else {
            wantsPause = !wantsPause;
        }
        closeInspector();
    }

    @Override
    public void closeInspector() {
        shots.close();
        lookThrough(chosen);
    }

    @Override
    public void toggleScores() {
        showsScores = !showsScores;
    }

    @Override
    public void jumpTo(double tick) {
        playback.seek(tick);
        presentation.reset();
        closeInspector();
    }

    @Override
    public void inspect(int direction, boolean hitsOnly) {
        ShotReport shot = shots.step(direction, chosen, hitsOnly);
        wantsPause = true;
        if (shot != null) {
            playback.seek(shot.tick);
            lookThrough(Ids.NONE);
            // This uses up the tick's flashes and sparks, which would hang frozen in front of the ray.
            playback.draw(Page.nowMs());
            presentation.reset();
            ShotDiagram.frame(shot, Stages.level(playback.world()), camera);
        }
    }

    @Override
    public String state() {
        return "replay";
    }

    @Override
    public void setPaused(boolean paused) {
        interrupted = paused;
    }

    @Override
    public void draw(double seconds) {
        boolean still = wantsPause || interrupted || playback.isAtEnd();
        playback.setPaused(still);
        Picture picture = playback.draw(Page.nowMs());
        aim(picture, seconds);
        presentation.present(picture.world, still ? 0 : seconds * playback.speed());
        ShotReport shot = shots.shown();
        if (shot != null) {
            ShotDiagram.draw(shot, presentation.list, picture.world);
        }
        Sight sight = new Sight(picture, presentation, playback::nameOf, Ids.NONE);
        element.show(sight, false);
        element.hud.showMatch(
                sight,
                showsScores || element.intent.isDown(Action.SCORES) || (playback.isAtEnd() && !shots.isOpen()),
                false,
                Page.nowMs());
        element.hud.setCaption("", "", "");
        element.hud.setHint(
                followed == Ids.NONE && !shots.isOpen() && !playback.isAtEnd()
                        ? "Drag to look, and fly with the movement keys"
                        : "");

        Dom.setClass(element.host.getFrame(), "replaying", true);
        controls.show(wantsPause || playback.isAtEnd(), showsScores);
    }

    private void aim(Picture picture, double seconds) {
        Viewpoint view = element.prepare(presentation, picture);
        if (!cameraPlaced) {
            cameraPlaced = true;
            camera.overlook(picture.world);
        }
        Pose pose = followed == Ids.NONE ? null : picture.world.find(Ids.avatar(followed), Pose.TYPE);
        if (pose == null) {
            camera.fly(view, Stages.level(playback.world()).bounds(), seconds);
            return;
        }
        view.side = Teams.sideOf(picture.world, Ids.avatar(followed));
        if (!picture.firstPerson) {
            view.yaw = Angles.toRadians(pose.yaw);
            view.pitch = -0.3;
            ChaseCamera.place(view, Stages.level(playback.world()), pose);
        }
        camera.takeOver(view);
    }

    @Override
    public void act(Action action, boolean down) {
        if (action == Action.JUMP && down) {
            toggle();
        }
    }

    @Override
    public void move(double forward, double strafe) {
        camera.forward = forward;
        camera.strafe = strafe;
    }

    @Override
    public void turn(double yaw, double pitch) {
        camera.turn(yaw, pitch);
    }

    @Override
    public void addStats(JsRecord stats) {
        Vector3d eye = presentation.viewpoint.eye;
        stats.put("tick", Math.floor(playback.playhead()))
                .put("worlds", 1)
                .put("position", eye.x, eye.y, eye.z)
                .put("yaw", presentation.viewpoint.yaw);
    }

    @Override
    public void close() {
        listeners.dispose();
        controls.hide();
        shots.close();
        Dom.setClass(element.host.getFrame(), "replaying", false);
    }

    @Override
    public boolean looksByDragging() {
        return true;
    }
}
