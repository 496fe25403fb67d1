package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.effect.Remains;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.kit.Ability;
import org.jspecify.annotations.Nullable;

/** Plays a death: the hero falls apart, the kill feed gains a line, and the killer hears a chime. */
public final class DeathCueSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachCue(Death.TYPE, DeathCueSystem::play);

    private DeathCueSystem() {}

    private static void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, Death death) {
        if (!cue.start) {
            return;
        }
        Feedback feedback = show.single(Feedback.TYPE);
        feedback.deaths.add(
                new Feedback.Obituary(death.killer, cue.seat, ability == null ? "world" : ability.name, death.head));
        if (death.killer != Ids.NONE
                && death.killer != cue.seat
                && Ids.avatar(death.killer) == context.viewpoint.eyesOf) {
            feedback.marker = Feedback.Marker.KILL;
            feedback.markedAt = context.list.seconds;
            Effects.soundInEar(show, Sound.KILL);
        }
        Figure victim = show.find(Ids.avatar(cue.seat), Figure.TYPE);
        if (victim != null) {
            Remains remains = Effects.create(show, Remains.TYPE);
            remains.model = victim.model;
            remains.feet.set(victim.feet);
            remains.yaw = victim.yaw;
            remains.floor = victim.floor;
            remains.stance.team = victim.stance.team;
            Effects.startOn(show, Visual.SPARKS, victim, 0.3, victim.stance.team);
            Effects.sound(show, Sound.FALL_APART, victim.feet);
        }
    }
}
