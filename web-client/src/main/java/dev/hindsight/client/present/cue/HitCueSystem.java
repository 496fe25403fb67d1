package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.game.event.Hit;
import dev.hindsight.game.kit.Ability;
import org.jspecify.annotations.Nullable;

/** Plays damage and healing. Only the server makes these events, so a hit marker is never a guess. */
public final class HitCueSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachCue(Hit.TYPE, HitCueSystem::play);

    private static final double KILL_MARKER_SECONDS = 0.3;

    private HitCueSystem() {}

    private static void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, Hit hit) {
        if (!cue.start) {
            return;
        }
        Feedback feedback = show.single(Feedback.TYPE);
        double now = context.list.seconds;
        Figure target = show.find(hit.target, Figure.TYPE);
        if (target != null && hit.damage > 0) {
            target.hurtSeconds = 0.07;
        } else if (target != null) {
            Effects.startOn(show, Visual.HEALING, target, 0.7, Colours.HEALING);
        }

        if (hit.target == context.viewpoint.eyesOf) {
            if (hit.damage > 0) {
                feedback.hurtByAt[cue.seat] = now;
                if (hit.bearing != 0) {
                    feedback.hurtFromYaw[cue.seat] = (hit.bearing - 1) * 2 * Math.PI / Hit.BEARINGS;
                }
                Effects.soundInEar(show, Sound.HURT);
            } else if (ability == null) {
                Effects.soundInEar(show, Sound.HEAL);
            }
        } else if (Ids.avatar(cue.seat) == context.viewpoint.eyesOf) {
            mark(show, feedback, hit, now);
        }
    }

    private static void mark(World show, Feedback feedback, Hit hit, double now) {
        if (Ids.isAvatar(hit.target)) {
            feedback.struckAt[Ids.seatOf(hit.target)] = now;
        }
        if (hit.damage > 0 && (feedback.markedAt != now || hit.head)) {
            Effects.soundInEar(show, hit.head ? Sound.HEAD_SHOT : Sound.HIT);
        }
        if (feedback.marker != Feedback.Marker.KILL || now - feedback.markedAt > KILL_MARKER_SECONDS) {
            feedback.marker =
                    hit.damage < 0 ? Feedback.Marker.HEAL : hit.head ? Feedback.Marker.HEAD : Feedback.Marker.BODY;
            feedback.markedAt = now;
        }
    }
}
