package dev.hindsight.client.present.figure;

import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.client.scene.Sprites;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;
import dev.hindsight.game.hero.Leap;
import dev.hindsight.game.hero.Leaping;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.weapon.Overdriven;
import org.joml.Vector3d;

/** Shows what has come over a hero: spawn protection, a stun, haste, or an ultimate of their own. */
public final class AuraSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachFigure(Status.TYPE, AuraSystem::update);

    private AuraSystem() {}

    private static void update(World show, FrameContext context, int entity, Status status, Figure figure) {
        double tick = context.viewpoint.tickOf(entity, context.seen.tick());
        DrawList list = context.list;
        Vector3d feet = figure.feet;
        warnOfLanding(context, entity, figure);
        boolean overdriven = context.seen.has(entity, Overdriven.TYPE);
        if (overdriven) {
            Vector3d muzzle = figure.muzzle;
            list.sprites.style(Sprite.GLOW, Colours.FIRE, 0.9).facing(muzzle.x, muzzle.y, muzzle.z, 0.3, 0);
            list.decals.style(Sprite.RING, Colours.FIRE, 0.8).lying(feet.x, figure.floor, feet.z, 0, 1, 0, 1.3);
        }
        if (entity == context.viewpoint.eyesOf) {
            return;
        }
        if (overdriven) {
            list.sprites.style(Sprite.GLOW, Colours.FIRE, 0.6).facing(feet.x, feet.y + 1, feet.z, 1.6, 0);
            drawRising(list.sprites.style(Sprite.STREAK, Colours.AMBER, 1), feet, list.seconds);
        }
        if (tick < status.protectedUntil) {
            list.pen
                    .begin(Layer.TRANSLUCENT, feet.x, feet.y, feet.z)
                    .opacity(0.16)
                    .glow(figure.stance.team)
                    .scale(0.75, 1.1, 0.75)
                    .ball(0, 0.85, 0, 1);
        }
        if (tick < status.stunnedUntil) {
            list.sprites.style(Sprite.FLASH, Colours.AMBER, 1);
            for (int star = 0; star < 4; star++) {
                double angle = list.seconds * 5 + star * Math.PI / 2;
                list.sprites.facing(
                        feet.x + Math.cos(angle) * 0.4,
                        feet.y + 2 - figure.stance.crouch,
                        feet.z + Math.sin(angle) * 0.4,
                        0.22,
                        angle);
            }
        }
        if (tick < status.hastedUntil && context.seconds > 0) {
            double back = -0.16 / context.seconds;
            list.sprites.style(Sprite.STREAK, Colours.WIND, 0.8);
            for (double y = feet.y + 0.3; y < feet.y + 1.5; y += 0.45) {
                list.sprites.ribbon(
                        feet.x + figure.moved.x * back, y, feet.z + figure.moved.z * back, feet.x, y, feet.z, 0.14);
            }
        }
    }

    private static void drawRising(Sprites sprites, Vector3d feet, double seconds) {
        for (int streak = 0; streak < 9; streak++) {
            double x = feet.x + Math.cos(streak * 2.4) * 0.6;
            double y = feet.y + (seconds * 2.5 + streak * 0.37) % 1.8;
            double z = feet.z + Math.sin(streak * 2.4) * 0.6;
            sprites.ribbon(x, y, z, x, y + 0.7, z, 0.1);
        }
    }

    /** Marks the ground that an ultimate leap threatens. */
    private static void warnOfLanding(FrameContext context, int entity, Figure figure) {
        Leaping leaping = context.seen.find(entity, Leaping.TYPE);
        Ability ability = leaping == null ? null : Kits.ability(context.seen, leaping.ability);
        if (ability != null && ability.isUltimate() && ability.effect instanceof Leap leap) {
            Vector3d feet = figure.feet;
            context.list
                    .decals
                    .style(Sprite.RING, figure.stance.team, 0.8)
                    .lying(
                            feet.x,
                            figure.floor + 0.03,
                            feet.z,
                            0,
                            1,
                            0,
                            leap.explosion().radius());
            if (entity != context.viewpoint.eyesOf) {
                context.list.sprites.style(Sprite.GLOW, Colours.FIRE, 0.9).facing(feet.x, feet.y + 1, feet.z, 2.4, 0);
                drawRising(context.list.sprites.style(Sprite.STREAK, Colours.FIRE, 1), feet, context.list.seconds);
            }
        }
    }
}
