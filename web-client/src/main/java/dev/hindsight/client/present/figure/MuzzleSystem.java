package dev.hindsight.client.present.figure;

import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.scene.Camera;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.client.scene.Sprites;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Systems;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.math.Angles;
import dev.hindsight.game.movement.Gait;
import org.joml.Vector3d;

/** Draws muzzle flashes and beams. A beam follows the aim on every frame, though its shots come only now and then. */
public final class MuzzleSystem {
    public static final GameSystem SYSTEM = Systems.each(Figure.TYPE, MuzzleSystem::update);

    private MuzzleSystem() {}

    private static void update(World show, int entity, Figure figure) {
        FrameContext context = show.single(FrameContext.TYPE);
        Sprites sprites = context.list.sprites;
        Vector3d muzzle = figure.muzzle;
        double size = entity == context.viewpoint.eyesOf ? 0.2 : 0.36;
        if (figure.flashSeconds > 0) {
            sprites.style(Sprite.GLOW, figure.flashColour, 0.6).facing(muzzle.x, muzzle.y, muzzle.z, 2 * size, 0);
            sprites.style(Sprite.FLASH, figure.flashColour, 1)
                    .facing(muzzle.x, muzzle.y, muzzle.z, size, show.tick() * 2.4);
        }
        if (figure.beamSeconds > 0 && figure.tangible) {
            Vector3d end = beamEnd(show, context, entity, figure);
            sprites.style(Sprite.BEAM, figure.flashColour, 0.9)
                    .ribbon(muzzle.x, muzzle.y, muzzle.z, end.x, end.y, end.z, size);
            sprites.style(Sprite.GLOW, figure.flashColour, 0.9).facing(muzzle.x, muzzle.y, muzzle.z, size, 0);
            sprites.facing(end.x, end.y, end.z, 0.45, 0);
        }
        figure.flashSeconds -= context.seconds;
        figure.beamSeconds -= context.seconds;
    }

    private static Vector3d beamEnd(World show, FrameContext context, int entity, Figure figure) {
        Figure target = show.find(figure.beamTarget, Figure.TYPE);
        if (target != null) {
            return new Vector3d(target.feet).add(0, 1.1, 0);
        }
        Camera camera = context.list.camera;
        if (entity == context.viewpoint.eyesOf) {
            return new Vector3d(camera.eye).fma(figure.beamMetres + 1, camera.forward);
        }
        Vector3d aim = Angles.direction(
                Angles.fromRadians(figure.yaw), Angles.fromRadians(figure.stance.pitch), new Vector3d());
        return aim.mul(figure.beamMetres + 0.9).add(figure.feet).add(0, Gait.EYE_HEIGHT - figure.stance.crouch, 0);
    }
}
