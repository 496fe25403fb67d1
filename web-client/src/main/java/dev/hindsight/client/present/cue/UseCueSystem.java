package dev.hindsight.client.present.cue;

import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.game.combat.Launch;
import dev.hindsight.game.event.Use;
import dev.hindsight.game.hero.Blink;
import dev.hindsight.game.hero.Burst;
import dev.hindsight.game.hero.IceBlock;
import dev.hindsight.game.hero.IceWall;
import dev.hindsight.game.hero.Leap;
import dev.hindsight.game.hero.Shield;
import dev.hindsight.game.hero.Summon;
import dev.hindsight.game.hero.Zoom;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Effect;
import org.jspecify.annotations.Nullable;

/** Plays the use of an ability. One that it does not know gets a sparkle and a chime. */
public final class UseCueSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachCue(Use.TYPE, UseCueSystem::play);

    private UseCueSystem() {}

    private static void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, Use use) {
        Figure user = show.find(Ids.avatar(cue.seat), Figure.TYPE);
        if (!cue.start || user == null || ability == null) {
            return;
        }
        Effect effect = ability.effect;
        if (effect instanceof Launch launch) {
            boolean explodes = launch.explosion().radius() > 0;
            user.stance.recoil = explodes ? 2 : 1.2;
            user.flashSeconds = Figure.FLASH_SECONDS;
            user.flashColour = explodes ? Colours.FIRE : Colours.ICE;
            Effects.sound(show, explodes ? Sound.ROCKET : Sound.ICICLE, user.muzzle);
        } else if (effect instanceof Burst burst) {
            user.stance.recoil = -2.5;
            Effects.sound(show, burst.explosion().damage() < 0 ? Sound.HEAL : Sound.JUMP, user.feet);
        } else if (effect instanceof Leap) {
            Effects.start(show, Visual.SHOCKWAVE, user.feet.x, user.feet.y, user.feet.z, 1.5, Colours.FIRE);
            Effects.sound(show, Sound.LEAP, user.feet);
        } else if (effect instanceof IceWall) {
            user.stance.recoil = 1;
            Effects.sound(show, Sound.FREEZE, user.feet);
        } else if (!(effect instanceof IceBlock || effect instanceof Shield || effect instanceof Zoom)) {
            // Those three show by their lasting state.
            Effects.startOn(show, Visual.SPARKLE, user, 0.9, user.stance.team);
            Effects.sound(
                    show,
                    effect instanceof Blink ? Sound.BLINK : effect instanceof Summon ? Sound.DEPLOY : Sound.ABILITY,
                    user.feet);
        }
    }
}
