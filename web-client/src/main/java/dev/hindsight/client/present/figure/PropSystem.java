package dev.hindsight.client.present.figure;

import dev.hindsight.client.model.Props;
import dev.hindsight.client.present.ability.AbilityLook;
import dev.hindsight.client.present.ability.AbilityLooks;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Team;
import dev.hindsight.game.combat.Flight;
import dev.hindsight.game.hero.Sentry;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import dev.hindsight.game.match.HealthPack;
import dev.hindsight.game.match.LevelEntities;
import dev.hindsight.game.match.Matches;
import dev.hindsight.game.match.ModeHud;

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
                || !list.camera.sees(pose.x, pose.y + 1, pose.z, entity == LevelEntities.FIRST_OF_MODE ? 16 : 4.5)) {
            return;
        }
        Pen pen = list.pen.begin(Layer.SOLID, pose.x, pose.y, pose.z);
        HealthPack pack = seen.find(entity, HealthPack.TYPE);

        ModeHud.Objective objective = Matches.objective(seen);
        if (pack != null) {
            Props.healthPack(pen, seen.tick() >= pack.readyTick, list.seconds);
        } else if (objective != null && objective.entity() == entity) {
            drawObjective(context, pose, objective);
        } else if (shape != null) {
            drawShape(context, entity, figure, shape);
        }
    }

    private static void drawShape(FrameContext context, int entity, Figure figure, Shape shape) {
        Sentry sentry = context.seen.find(entity, Sentry.TYPE);
        Pen pen;
        if (sentry != null) {
            figure.stance.pitch = Angles.toRadians(sentry.aimPitch);
            pen = SideStyle.begin(context, figure).yaw(Angles.toRadians(sentry.aimYaw));
        } else {
            pen = context.list.pen.yaw(figure.yaw);
        }
        Origin origin = context.seen.find(entity, Origin.TYPE);
        Ability ability = origin == null ? null : Kits.ability(context.seen, origin.ability);
        if (ability != null) {
            AbilityLooks.of(ability).draw(pen, figure, shape, ability.effect);
        } else {
            AbilityLook.drawBox(pen, figure, shape);
        }
    }

    private static void drawObjective(FrameContext context, Pose pose, ModeHud.Objective objective) {
        int colour = objective.side() == Team.NONE ? 0xFFFFFF : context.viewpoint.colourOf(objective.side());
        Solid solid = context.seen.find(objective.entity(), Solid.TYPE);
        if (solid != null && solid.route == Solid.Route.TRACK) {
            Props.cart(context.list.pen, colour, context.list.seconds);
        }
        context.list
                .decals
                .style(Sprite.RING, colour, 0.35)
                .lying(pose.x, pose.y + 0.02, pose.z, 0, 1, 0, objective.reachMetres());
        context.list.decals.style(Sprite.GLOW, colour, 0.8).lying(pose.x, pose.y + 0.02, pose.z, 0, 1, 0, 2.6);
    }
}
