package dev.hindsight.client.present.ability;

import dev.hindsight.client.model.Props;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.air.Glide;
import dev.hindsight.game.air.Grapple;
import dev.hindsight.game.area.Area;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.combat.Explosion;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.combat.Launch;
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
import java.util.List;

/** The look of each kind of effect. A kind that is not listed gets a sparkle and a chime. */
public final class AbilityLooks {
    private static final List<AbilityLook<?>> ALL = List.of(
            AbilityLook.of(Launch.class, AbilityLooks::launch).withFireball(),
            AbilityLook.of(Burst.class, AbilityLooks::burst),
            AbilityLook.of(Leap.class, AbilityLooks::leap),
            AbilityLook.of(Blink.class, sparkle(Sound.BLINK)),
            AbilityLook.of(Summon.class, sparkle(Sound.DEPLOY)).withModel(AbilityLooks::drawSummon),
            AbilityLook.of(IceWall.class, AbilityLooks::raiseWall).withModel(AbilityLooks::drawWall),
            AbilityLook.of(Grapple.class, (show, user, grapple) -> Effects.sound(show, Sound.GRAPPLE, user.feet)),
            AbilityLook.of(Glide.class, (show, user, glide) -> Effects.sound(show, Sound.WINGS, user.feet)),
            AbilityLook.of(Area.class, sparkle(Sound.DEPLOY)).withModel(AbilityLooks::drawCore),
            // These show through their shots or their lasting state, and not when they are used.
            AbilityLook.of(Hitscan.class, nothing()),
            AbilityLook.of(Zoom.class, nothing()),
            AbilityLook.of(IceBlock.class, nothing()),
            AbilityLook.of(Shield.class, nothing()).withModel(AbilityLooks::drawBarrier));

    private static final AbilityLook<Effect> DEFAULT = AbilityLook.of(Effect.class, sparkle(Sound.ABILITY));

    private AbilityLooks() {}

    public static AbilityLook<?> of(Ability ability) {
        for (AbilityLook<?> look : ALL) {
            if (look.type().isInstance(ability.effect)) {
                return look;
            }
        }
        return DEFAULT;
    }

    /** What tells one ultimate from another by ear. */
    public static Sound signatureOf(Effect effect) {
        if (effect instanceof Area area) {
            return AreaKind.of(area).sound;
        }
        return effect instanceof Leap ? Sound.QUAKE : Sound.OVERDRIVE;
    }

    public static int colourOf(Launch launch) {
        if (launch.explosion().radius() == 0) {
            return Colours.ICE;
        }
        return launch.heals()
                ? Colours.HEALING
                : launch.explosion().spell().slowTicks() > 0 ? Colours.VIOLET : Colours.FIRE;
    }

    private static <E> AbilityLook.OnUse<E> nothing() {
        return (show, user, effect) -> {};
    }

    private static <E> AbilityLook.OnUse<E> sparkle(Sound sound) {
        return (show, user, effect) -> {
            Effects.startOn(show, Visual.SPARKLE, user, 0.9, user.stance.team);
            Effects.sound(show, sound, user.feet);
        };
    }

    private static void launch(World show, Figure user, Launch launch) {
        boolean explodes = launch.explosion().radius() > 0;
        user.stance.recoil = explodes ? 2 : 1.2;
        user.flashSeconds = Figure.FLASH_SECONDS;
        user.flashColour = colourOf(launch);
        Effects.sound(show, launch.gravity() > 0 ? Sound.LOB : explodes ? Sound.ROCKET : Sound.ICICLE, user.muzzle);
    }

    private static void burst(World show, Figure user, Burst burst) {
        user.stance.recoil = -2.5;
        Explosion explosion = burst.explosion();
        Effects.sound(
                show,
                explosion.spell().hasteTicks() > 0 ? Sound.HASTE : explosion.damage() < 0 ? Sound.HEAL : Sound.JUMP,
                user.feet);
    }

    private static void leap(World show, Figure user, Leap leap) {
        Effects.start(show, Visual.SHOCKWAVE, user.feet.x, user.feet.y, user.feet.z, 1.5, Colours.FIRE);
        Effects.sound(show, Sound.LEAP, user.feet);
    }

    private static void raiseWall(World show, Figure user, IceWall wall) {
        user.stance.recoil = 1;
        Effects.sound(show, Sound.FREEZE, user.feet);
    }

    private static void drawSummon(Pen pen, Figure figure, Shape shape, Summon summon) {
        figure.debris = Visual.FIREBALL;
        pen.locate(0, figure.height * 0.75, -0.55, figure.muzzle);
        if (summon.walkSpeed() > 0) {
            Props.robot(pen, figure.stance);
        } else {
            Props.turret(pen, figure.stance);
        }
    }

    private static void drawCore(Pen pen, Figure figure, Shape shape, Area area) {
        figure.debris = Visual.SHARDS;
        Props.core(
                pen,
                figure.stance.team,
                figure.hurtSeconds > 0 ? Colours.WHITE : AreaKind.of(area).colour,
                figure.stance.seconds);
    }

    private static void drawWall(Pen pen, Figure figure, Shape shape, IceWall wall) {
        figure.debris = Visual.SHARDS;
        Props.iceWall(pen.rim(Colours.WHITE), 2 * shape.halfWidth, shape.height, 2 * shape.halfDepth);
    }

    private static void drawBarrier(Pen pen, Figure figure, Shape shape, Shield shield) {
        int team = figure.stance.team;
        int colour = figure.hurtSeconds > 0 ? Colours.mix(team, Colours.WHITE, 0.4) : team;
        Props.barrier(pen, colour, 2 * shape.halfWidth, shape.height);
    }
}
