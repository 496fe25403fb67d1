package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.ability.AbilityLooks;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Feedback;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.kit.Ability;

/** Tells everybody of an ultimate, wherever it is: whose side it is on, and which it is. */
final class UltimateWarning {
    private UltimateWarning() {}

    static void play(World show, FrameContext context, Ability ability, boolean friendly) {
        Effects.soundInEar(show, friendly ? Sound.FRIENDLY_ULTIMATE : Sound.ENEMY_ULTIMATE);
        Effects.soundInEar(show, AbilityLooks.signatureOf(ability.effect));
        // For those who play without sound.
        if (!friendly) {
            Feedback feedback = show.single(Feedback.TYPE);
            feedback.announcement = "Enemy " + ability.name;
            feedback.announcedAt = context.list.seconds;
        }
    }
}
