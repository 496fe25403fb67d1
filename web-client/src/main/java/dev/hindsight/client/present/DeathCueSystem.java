package dev.hindsight.client.present;

import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.game.event.Death;
import dev.hindsight.game.kit.Ability;
import org.jspecify.annotations.Nullable;

/** A hero falls apart, the kill feed hears of it, and the killer gets their chime. */
final class DeathCueSystem {
    static final GameSystem SYSTEM = Watch.eachCue(Death.TYPE, DeathCueSystem::play);

    private DeathCueSystem() {}

    private static void play(World show, Subject subject, Cue cue, @Nullable Ability ability, Death death) {
        if (!cue.start) {
            return;
        }
        Feedback feedback = show.single(Feedback.TYPE);
        feedback.deaths.add(
                new Feedback.Obituary(death.killer, cue.seat, ability == null ? "world" : ability.name, death.head));
        if (death.killer != Ids.NONE
                && death.killer != cue.seat
                && Ids.avatar(death.killer) == subject.viewpoint.eyesOf) {
            feedback.marker = Feedback.Marker.KILL;
            feedback.markedAt = subject.list.seconds;
            Stagehand.soundInEar(show, Sound.KILL);
        }
        Figure victim = show.find(Ids.avatar(cue.seat), Figure.TYPE);
        if (victim != null) {
            Remains remains = Stagehand.create(show, Remains.TYPE);
            remains.model = victim.model;
            remains.feet.set(victim.feet);
            remains.yaw = victim.yaw;
            remains.floor = victim.floor;
            remains.stance.team = victim.stance.team;
            Stagehand.startOn(show, Visual.SPARKS, victim, 0.3, victim.stance.team);
            Stagehand.sound(show, Sound.FALL_APART, victim.feet);
        }
    }
}
