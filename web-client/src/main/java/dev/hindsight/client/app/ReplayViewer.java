package dev.hindsight.client.app;

import dev.hindsight.client.browser.Dom;
import dev.hindsight.client.browser.JsRecord;
import dev.hindsight.client.browser.Listeners;
import dev.hindsight.client.browser.Page;
import dev.hindsight.client.hud.Marks;
import dev.hindsight.client.hud.Sight;
import dev.hindsight.client.present.Presentation;
import dev.hindsight.client.present.Viewpoint;
import dev.hindsight.client.settings.Action;
import dev.hindsight.ecs.Ids;
import dev.hindsight.ecs.Ticks;
import dev.hindsight.game.Game;
import dev.hindsight.game.body.Pose;
import dev.hindsight.game.body.Teams;
import dev.hindsight.math.Angles;
import dev.hindsight.picture.Picture;
import dev.hindsight.replay.Kill;
import dev.hindsight.replay.Playback;
import dev.hindsight.replay.Recording;
import dev.hindsight.replay.ShotReport;
import java.util.function.DoubleConsumer;
import org.joml.Vector3d;
import org.teavm.jso.dom.html.HTMLElement;

/** Plays a replay file, with a deck of controls under the picture. */
final class ReplayViewer implements Activity {
    private static final int LEAD_IN_TICKS = Ticks.seconds(3);

    private final Shell shell;
    private final Recording recording;
    private final Playback playback;
    private final Presentation presentation = new Presentation();
    private final FreeCamera camera = new FreeCamera();
    private final Listeners listeners = new Listeners();
    private final HTMLElement root;
    private final HTMLElement seek;
    private final ShotPanel shots;
    private int followed;
    private boolean wantsPause;
    private boolean heldUp;
    private boolean cameraPlaced;

    ReplayViewer(Shell shell, Recording recording) {
        this.shell = shell;
        this.recording = recording;
        playback = new Playback(Game.STANDARD, recording.loadLevel(), recording);
        root = Dom.find(shell.host.getFrame(), ".viewer");
        seek = Dom.find(root, ".seek");
        shots = new ShotPanel(root, playback);
        seek.setAttribute("max", String.valueOf(recording.ticks() - 1));
        markKills();
        listEyes();
        follow(recording.kills().isEmpty() ? Ids.NONE : recording.kills().get(0).killer());
        Dom.setValue(Dom.find(root, ".speed"), "1");
        listeners.onClick(root, ".toggle", this::toggle);
        listeners.onClick(root, ".earlier-shot", () -> inspect(-1));
        listeners.onClick(root, ".later-shot", () -> inspect(1));
        listeners.onClick(root, ".close-inspector", shots::close);
        onNumber(".seek", ticks -> jumpTo(recording.firstTick() + ticks));
        onNumber(".speed", playback::setSpeed);
        onNumber(".eyes", seat -> follow((int) seat));
    }

    private void onNumber(String selector, DoubleConsumer action) {
        HTMLElement control = Dom.find(root, selector);
        listeners.on(control, "input", event -> action.accept(Dom.number(Dom.value(control), 0)));
    }

    private void markKills() {
        HTMLElement marks = Dom.find(root, ".kill-marks");
        Dom.clearRows(marks);
        for (Kill kill : recording.kills()) {
            HTMLElement mark = Dom.addRow(marks);
            Dom.setVariable(mark, "--share", (double) (kill.tick() - recording.firstTick()) / recording.ticks());
            mark.setTitle(recording.nameAt(kill.killer(), kill.tick()) + " › "
                    + recording.nameAt(kill.victim(), kill.tick()));
            listeners.on(mark, "click", event -> {
                jumpTo(kill.tick() - LEAD_IN_TICKS);
                follow(kill.hasOtherKiller() ? kill.killer() : kill.victim());
            });
        }
    }

    /** A seat may change hands, so the names are those at the playhead. */
    private void listEyes() {
        HTMLElement eyes = Dom.find(root, ".eyes");
        Dom.clearRows(eyes);
        for (int seat = Ids.NONE; seat < Ids.SEATS; seat++) {
            String name = seat == Ids.NONE
                    ? "Free camera"
                    : playback.nameOf(seat).isEmpty()
                            ? recording.nameAt(seat, recording.lastTick())
                            : playback.nameOf(seat);
            if (!name.isEmpty()) {
                HTMLElement option = Dom.addRow(eyes);
                Dom.setText(option, name);
                option.setAttribute("value", String.valueOf(seat));
            }
        }
        Dom.setValue(eyes, String.valueOf(followed));
    }

    private void follow(int seat) {
        followed = seat;
        playback.follow(seat);
        Dom.setValue(Dom.find(root, ".eyes"), String.valueOf(seat));
    }

    private void toggle() {
        if (playback.isAtEnd()) {
            jumpTo(recording.firstTick());
            wantsPause = false;
        } else {
            wantsPause = !wantsPause;
        }
        shots.close();
    }

    private void jumpTo(double tick) {
        playback.seek(tick);
        presentation.reset();
        shots.close();
        listEyes();
    }

    private void inspect(int direction) {
        ShotReport shot = shots.step(
                direction, followed, Dom.value(Dom.find(root, ".hits-only")).equals("true"));
        wantsPause = true;
        if (shot != null) {
            playback.seek(shot.tick);
            follow(Ids.NONE);
            // This uses up the tick's flashes and sparks, which would hang frozen in front of the ray.
            playback.draw(Page.nowMs());
            presentation.reset();
            shots.frame(shot, camera);
        }
    }

    @Override
    public String state() {
        return "replay";
    }

    @Override
    public void setPaused(boolean paused) {
        heldUp = paused;
    }

    @Override
    public void draw(double seconds) {
        boolean still = wantsPause || heldUp || playback.isAtEnd();
        playback.setPaused(still);
        Picture picture = playback.draw(Page.nowMs());
        aim(picture, seconds);
        presentation.present(picture.world, still ? 0 : seconds * playback.speed());
        shots.draw(presentation.list, picture.world);
        Sight sight = new Sight(picture, presentation, playback::nameOf, Ids.NONE);
        shell.show(sight, false);
        shell.hud.showMatch(
                sight,
                shell.intent.isDown(Action.SCORES) || (playback.isAtEnd() && !shots.isOpen()),
                false,
                Page.nowMs());
        shell.hud.setCaption("", "", "");
        shell.hud.setHint(
                followed == Ids.NONE && !shots.isOpen() && !playback.isAtEnd()
                        ? "Drag to look, and fly with the movement keys"
                        : "");

        double played = playback.playhead() - recording.firstTick();
        Dom.show(root, true);
        Dom.setClass(shell.host.getFrame(), "replaying", true);
        Dom.setValue(seek, String.valueOf((int) played));
        Dom.setText(root, ".toggle", wantsPause || playback.isAtEnd() ? "Play" : "Pause");
        Dom.setText(
                root,
                ".time",
                Marks.clock(Marks.secondsOf(played)) + " / " + Marks.clock(Marks.secondsOf(recording.ticks() - 1))
                        + (recording.isComplete() ? "" : " (cut short)"));
    }

    private void aim(Picture picture, double seconds) {
        Viewpoint view = shell.prepare(presentation, picture);
        if (!cameraPlaced) {
            cameraPlaced = true;
            camera.overlook(picture.world);
        }
        Pose pose = followed == Ids.NONE ? null : picture.world.find(Ids.hero(followed), Pose.TYPE);
        if (pose == null) {
            camera.fly(view, playback.level.bounds(), seconds);
            return;
        }
        view.side = Teams.sideOf(picture.world, Ids.hero(followed));
        if (!picture.firstPerson) {
            view.yaw = Angles.toRadians(pose.yaw);
            view.pitch = -0.3;
            ChaseCamera.place(view, playback.level, pose);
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
        shots.close();
        Dom.show(root, false);
        Dom.setClass(shell.host.getFrame(), "replaying", false);
    }
}
