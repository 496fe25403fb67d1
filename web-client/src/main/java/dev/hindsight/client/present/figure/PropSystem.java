package dev.hindsight.client.present.figure;

import dev.hindsight.client.model.Props;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Flight;
import dev.hindsight.game.hero.IceWall;
import dev.hindsight.game.hero.Sentry;
import dev.hindsight.game.hero.Shield;
import dev.hindsight.game.hero.Summon;
import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.match.Cart;
import dev.hindsight.game.match.HealthPack;
import org.jspecify.annotations.Nullable;

/** Draws whatever has a pose and is neither a hero nor a projectile. A thing that it does not know is drawn as its box. */
public final class PropSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachFigure(Pose.TYPE, PropSystem::update);

    private PropSystem() {}

    private static void update(World show, FrameContext context, int entity, Pose pose, Figure figure) {
        World seen = context.seen;
        DrawList list = context.list;
        Shape shape = seen.find(entity, Shape.TYPE);
        if (shape != null && shape.model != Shape.NO_MODEL) {
            list.placePiece(shape.model, pose.x, pose.y, pose.z);
            return;
        }
        if (seen.has(entity, Kit.TYPE)
                || seen.has(entity, Flight.TYPE)
                || !list.camera.sees(pose.x, pose.y + 1, pose.z, 4.5)) {
            return;
        }
        Pen pen = list.pen.begin(Layer.SOLID, pose.x, pose.y, pose.z);
        HealthPack pack = seen.find(entity, HealthPack.TYPE);
        Sentry sentry = seen.find(entity, Sentry.TYPE);
        Origin origin = seen.find(entity, Origin.TYPE);
        Effect effect = origin == null ? null : Kits.effect(seen, origin.ability);
        if (pack != null) {
            Props.healthPack(pen, seen.tick() >= pack.readyTick, list.seconds);
        } else if (seen.has(entity, Cart.TYPE)) {
            drawCart(context, pose);
        } else if (sentry != null) {
            drawSentry(
                    SideStyle.begin(context, figure),
                    figure,
                    sentry,
                    effect instanceof Summon summon && summon.walkSpeed() > 0);
        } else if (shape != null) {
            drawShape(pen.yaw(figure.yaw), figure, shape, effect);
        }
    }

    private static void drawCart(FrameContext context, Pose pose) {
        int colour = context.viewpoint.colourOf(Team.ATTACKERS);
        Props.cart(context.list.pen, colour, context.list.seconds);
        context.list
                .decals
                .style(Sprite.RING, colour, 0.35)
                .lying(pose.x, pose.y + 0.02, pose.z, 0, 1, 0, Cart.REACH_METRES);
        context.list.decals.style(Sprite.GLOW, colour, 0.8).lying(pose.x, pose.y + 0.02, pose.z, 0, 1, 0, 2.6);
    }

    private static void drawSentry(Pen pen, Figure figure, Sentry sentry, boolean walks) {
        figure.debris = Visual.FIREBALL;
        figure.stance.pitch = Angles.toRadians(sentry.aimPitch);
        pen.yaw(Angles.toRadians(sentry.aimYaw));
        pen.locate(0, figure.height * 0.75, -0.55, figure.muzzle);
        if (walks) {
            Props.robot(pen, figure.stance);
        } else {
            Props.turret(pen, figure.stance);
        }
    }

    private static void drawShape(Pen pen, Figure figure, Shape shape, @Nullable Effect effect) {
        if (effect instanceof Shield) {
            Props.barrier(
                    pen,
                    figure.hurtSeconds > 0 ? Colours.mix(figure.stance.team, Colours.WHITE, 0.4) : figure.stance.team,
                    2 * shape.halfWidth,
                    shape.height);
        } else if (effect instanceof IceWall) {
            figure.debris = Visual.SHARDS;
            Props.iceWall(pen.rim(Colours.WHITE), 2 * shape.halfWidth, shape.height, 2 * shape.halfDepth);
        } else {
            Props.plain(pen, figure.stance.team, 2 * shape.halfWidth, shape.height, 2 * shape.halfDepth);
        }
    }
}
