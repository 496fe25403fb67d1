package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.ability.AbilityLooks;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.game.combat.Exploding;
import dev.hindsight.game.combat.Explosion;
import dev.hindsight.game.event.Noise;
import dev.hindsight.game.kit.Ability;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Plays what is heard of somebody out of sight, with the sounds that they would make in sight. */
public final class NoiseCueSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachCue(Noise.TYPE, NoiseCueSystem::play);

    private NoiseCueSystem() {}

    private static void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, Noise noise) {
        Vector3d at = new Vector3d(noise.x, noise.y, noise.z).mul(Noise.CELL_METRES);
        Sound sound = switch (noise.kind) {
            case STEP -> Sound.STEP;
            case HEAVY_STEP -> Sound.HEAVY_STEP;
            case JUMP -> Sound.JUMP;
            case LAND -> Sound.LAND;
            case RELOAD -> Sound.RELOAD;
            case SHOT -> ability == null ? null : GunLooks.soundOf(ability.effect);
            case BLAST -> ability == null ? null : soundOfBlast(ability);
            case USE -> null;
        };
        if (sound != null) {
            Effects.sound(show, sound, at);
        }
        if (noise.kind == Noise.Kind.USE && ability != null && ability.isUltimate()) {
            // Allies are never hidden.
            UltimateWarning.play(show, context, ability, false);
        } else if (noise.kind == Noise.Kind.USE && ability != null) {
            Figure unseen = new Figure();
            unseen.feet.set(at);
            unseen.muzzle.set(at);
            Effects.soundsOnly(show, () -> AbilityLooks.of(ability).playUse(show, unseen, ability.effect));
        }
    }

    private static @Nullable Sound soundOfBlast(Ability ability) {
        Explosion explosion = ability.effect instanceof Exploding exploding ? exploding.explosion() : Explosion.NONE;
        return explosion.damage() <= 0 ? null : AbilityLooks.of(ability).hasFireball() ? Sound.EXPLOSION : Sound.SHOVE;
    }
}
