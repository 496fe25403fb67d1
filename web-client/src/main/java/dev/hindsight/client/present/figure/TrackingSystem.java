package dev.hindsight.client.present.figure;

import dev.hindsight.client.model.Stance;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Easing;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.pose.Pose;
import dev.hindsight.engine.pose.Poses;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.body.Solid;
import dev.hindsight.game.body.Stages;
import dev.hindsight.game.body.Teams;
import dev.hindsight.game.hero.Barrier;
import dev.hindsight.game.hero.Sentry;
import dev.hindsight.game.movement.Gait;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;

/** Gives everything with a pose a figure, and works out from its motion how it runs, jumps and crouches. */
public final class TrackingSystem {
    public static final GameSystem SYSTEM = DrawnSystems.each(Pose.TYPE, TrackingSystem::update);

    private static final double RADIANS_PER_METRE_RUN = 2.1;
    private static final int NEW_TICKS = 8;
    private static final double DEEPEST_FLOOR = 12;

    private TrackingSystem() {}

    private static void update(World show, FrameContext context, int entity, Pose pose) {
        boolean known = show.has(entity, Figure.TYPE);
        Figure figure = show.getOrAdd(entity, Figure.TYPE);
        figure.revealed = !known && context.seen.tick() - pose.epochTick > NEW_TICKS;
        Shape shape = context.seen.find(entity, Shape.TYPE);
        boolean continuous = figure.tangible && figure.epochTick == pose.epochTick;
        figure.moved.set(pose.x, pose.y, pose.z).sub(figure.feet).mul(continuous ? 1 : 0);
        if (!continuous && pose.tangible) {
            appear(show, context, entity, figure, pose);
        }
        figure.feet.set(pose.x, pose.y, pose.z);
        figure.yaw = Angles.toRadians(pose.yaw);
        figure.height = shape == null ? 0 : shape.height;
        figure.tangible = pose.tangible;
        figure.epochTick = pose.epochTick;

        int side = Teams.sideOf(context.seen, entity);
        figure.friendly = side == context.viewpoint.side;
        figure.hurtSeconds -= context.seconds;
        Stance stance = figure.stance;
        stance.team = context.viewpoint.colourOf(side);
        stance.seconds = context.list.seconds + entity;
        stance.pitch = Angles.toRadians(pose.pitch);
        stance.crouch = Easing.toward(stance.crouch, Poses.crouchMetres(pose), 30, context.seconds);
        stance.recoil = Easing.toward(stance.recoil, 0, 13, context.seconds);
        if (pose.tangible && context.seconds > 0 && (Ids.isAvatar(entity) || context.seen.has(entity, Sentry.TYPE))) {
            walk(show, context, figure);
        }
    }

    /** A hero who was in sight a moment ago has blinked or teleported, and leaves a streak. */
    private static void appear(World show, FrameContext context, int entity, Figure figure, Pose pose) {
        if (Ids.isAvatar(entity)
                && figure.tangible
                && figure.feet.distance(pose.x, pose.y, pose.z) < 12
                && entity != context.viewpoint.eyesOf) {
            Effects.startOn(show, Visual.AFTERIMAGE, figure, 1.1, figure.stance.team)
                    .toward
                    .set(pose.x, pose.y, pose.z)
                    .sub(figure.feet);
        }
        if (context.seen.has(entity, Barrier.TYPE) && !figure.tangible && !figure.revealed) {
            Effects.sound(show, Sound.BARRIER, figure.feet.set(pose.x, pose.y, pose.z));
        }
    }

    private static void walk(World show, FrameContext context, Figure figure) {
        Figure carrier = carrierOf(show, context.seen, figure.feet);
        double dx = figure.moved.x - (carrier == null ? 0 : carrier.moved.x);
        double dz = figure.moved.z - (carrier == null ? 0 : carrier.moved.z);
        double metres = Numbers.length(dx, dz);
        figure.floor = carrier == null ? floorUnder(context, figure.feet) : figure.feet.y;

        Stance stance = figure.stance;
        stance.stride = Easing.toward(stance.stride, Math.min(1, metres / context.seconds / 5), 12, context.seconds);
        double airborne = figure.feet.y - figure.floor > 0.3 ? 1 : 0;
        stance.airborne = figure.revealed ? airborne : Easing.toward(stance.airborne, airborne, 14, context.seconds);
        stance.stridePhase += metres * RADIANS_PER_METRE_RUN;
        if (metres > 0.5 * context.seconds) {
            double turn = Easing.wrap(Math.atan2(-dx, -dz) - figure.yaw - stance.heading);
            stance.heading = Easing.wrap(Easing.toward(stance.heading, stance.heading + turn, 14, context.seconds));
        }
    }

    /** Others' velocities are not sent, so a rider is told from a runner by what is underfoot. */
    private static @Nullable Figure carrierOf(World show, World seen, Vector3d feet) {
        for (int solid = seen.first(Solid.TYPE); solid != Ids.NONE; solid = seen.next(Solid.TYPE, solid)) {
            Figure figure = show.find(solid, Figure.TYPE);
            Shape shape = seen.find(solid, Shape.TYPE);
            if (figure != null
                    && shape != null
                    && Math.abs(feet.y - figure.feet.y - shape.height) < 0.3
                    && Math.abs(feet.x - figure.feet.x) < shape.halfWidth + Gait.HALF_WIDTH
                    && Math.abs(feet.z - figure.feet.z) < shape.halfDepth + Gait.HALF_WIDTH) {
                return figure;
            }
        }
        return null;
    }

    private static double floorUnder(FrameContext context, Vector3d feet) {
        context.trace.reset();
        Stages.level(context.seen)
                .geometry()
                .sweep(feet.x, feet.y + 0.3, feet.z, 0, -DEEPEST_FLOOR, 0, 0.35, 0.1, context.trace);
        return feet.y + 0.2 - DEEPEST_FLOOR * context.trace.fraction;
    }
}
