package dev.hindsight.replay;

import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.picture.Picture;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.replay.Playback;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.combat.Spawned;
import dev.hindsight.level.geometry.Trace;
import org.joml.Vector3d;

/** Plays a reel with the camera that suits its kill. */
public final class KillCam {
    private static final double BEHIND_METRES = 3.5;
    private static final double ABOVE_METRES = 1.2;
    private static final double CHEST_HEIGHT = 1.2;

    public final Kill kill;
    /** It is the play of the match, shown to all, and not one's own death. */
    public final boolean playOfTheMatch;

    public final Playback playback;
    public final int startTick;
    public final int endTick;

    private final Trace trace = new Trace();
    private boolean summonIsOut;

    public KillCam(Playback playback, Kill kill, boolean playOfTheMatch, int startTick, int endTick) {
        this.playback = playback;
        this.kill = kill;
        this.playOfTheMatch = playOfTheMatch;
        this.startTick = startTick;
        this.endTick = endTick;
        playback.seek(startTick);
    }

    public boolean isOver() {
        return playback.playhead() >= endTick;
    }

    /**
     * The killer's eyes; or from behind the machine that did it; or, with no killer in play, from behind the victim.
     */
    public Picture draw(double nowMs) {
        playback.follow(kill.hasOtherKiller() && !summonIsOut ? kill.killer() : Ids.NONE);
        Picture picture = playback.draw(nowMs);
        Pose victim = picture.world.find(Ids.avatar(kill.victim()), Pose.TYPE);
        Pose summon =
                kill.bySummon() ? picture.world.find(Ids.avatar(kill.killer()) + Spawned.SUMMON, Pose.TYPE) : null;
        summonIsOut = summon != null;
        if (!picture.firstPerson && victim != null) {
            Pose anchor = summon != null ? summon : victim;
            int yaw = summon != null ? Angles.yawOf(victim.x - summon.x, victim.z - summon.z) : victim.yaw;
            lookFromBehind(picture, anchor, yaw, victim);
        }
        return picture;
    }

    private void lookFromBehind(Picture picture, Pose anchor, int yaw, Pose subject) {
        double dx = Angles.sin(yaw) * BEHIND_METRES;
        double dz = Angles.cos(yaw) * BEHIND_METRES;
        Vector3d eye = picture.eye.set(anchor.x, anchor.y + CHEST_HEIGHT, anchor.z);
        trace.reset();
        Stages.level(playback.world()).geometry().sweep(eye.x, eye.y, eye.z, dx, ABOVE_METRES, dz, 0.2, 0.2, trace);
        eye.add(dx * trace.fraction, ABOVE_METRES * trace.fraction, dz * trace.fraction);
        picture.yaw = yaw;
        picture.pitch = Angles.pitchOf(subject.x - eye.x, subject.y + CHEST_HEIGHT - eye.y, subject.z - eye.z);
    }
}
