package dev.hindsight.client.present.figure;

import dev.hindsight.client.model.Props;
import dev.hindsight.client.present.ability.AbilityLooks;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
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
import dev.hindsight.game.combat.Flight;
import dev.hindsight.game.combat.Launch;
import dev.hindsight.game.kit.Kits;
import dev.hindsight.game.kit.Origin;
import org.joml.Vector3d;

/** Draws what flies: a grenade if it falls, a rocket with its smoke if it will explode, or else a dart. */
public final class ProjectileSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachFigure(Flight.TYPE, ProjectileSystem::update);

    private static final double TRAIL_SECONDS = 0.03;

    /** A projectile starts at its owner's eye, where it would fill the picture. */
    private static final double NEAREST_METRES = 1.2;

    private ProjectileSystem() {}

    private static void update(World show, FrameContext context, int entity, Flight flight, Figure figure) {
        DrawList list = context.list;
        Vector3d at = figure.feet;
        if (list.camera.distanceTo(at.x, at.y, at.z) < NEAREST_METRES) {
            return;
        }
        Origin origin = context.seen.find(entity, Origin.TYPE);
        if (origin == null || !(Kits.effect(context.seen, origin.ability) instanceof Launch launch)) {
            return;
        }
        int colour = AbilityLooks.colourOf(launch);
        if (launch.gravity() > 0) {
            Props.grenade(
                    list.pen
                            .begin(Layer.SOLID, at.x, at.y, at.z)
                            .yaw(figure.yaw)
                            .pitch(list.seconds * 11),
                    colour);
            list.sprites.style(Sprite.GLOW, colour, 0.8).facing(at.x, at.y, at.z, 0.45, 0);
        } else {
            drawStraight(show, context, figure, launch.explosion().radius() > 0, colour);
        }
    }

    private static void drawStraight(World show, FrameContext context, Figure figure, boolean explodes, int colour) {
        DrawList list = context.list;
        Vector3d at = figure.feet;
        Pen pen = list.pen.begin(Layer.SOLID, at.x, at.y, at.z).yaw(figure.yaw).pitch(figure.stance.pitch);
        if (explodes) {
            Props.rocket(pen.roll(list.seconds * 9));
        } else {
            Props.icicle(pen);
        }
        Vector3d tail = pen.locate(0, 0, 1.1, figure.muzzle);
        list.sprites.style(Sprite.STREAK, colour, 1).ribbon(tail.x, tail.y, tail.z, at.x, at.y, at.z, 0.22);
        list.sprites.style(Sprite.GLOW, colour, 0.8).facing(at.x, at.y, at.z, 0.45, 0);
        figure.trailSeconds -= context.seconds;
        if (figure.trailSeconds < 0 && list.camera.distanceTo(tail.x, tail.y, tail.z) > 2 * NEAREST_METRES) {
            figure.trailSeconds = TRAIL_SECONDS;
            Effects.start(
                    show,
                    explodes ? Visual.SMOKE : Visual.SNOW,
                    tail.x,
                    tail.y,
                    tail.z,
                    0.25,
                    explodes ? Colours.SHELL : colour);
        }
    }
}
