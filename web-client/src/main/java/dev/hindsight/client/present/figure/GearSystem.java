package dev.hindsight.client.present.figure;

import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Easing;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.air.Glide;
import dev.hindsight.game.air.Grappling;
import dev.hindsight.game.hero.Zoom;
import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import org.joml.Vector3d;

/** Shows the gear that a hero is using: wings, a rope, or the glint that gives a sniper away. */
public final class GearSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachFigure(Kit.TYPE, GearSystem::update);

    private GearSystem() {}

    private static void update(World show, FrameContext context, int entity, Kit kit, Figure figure) {
        Vector3d muzzle = figure.muzzle;
        boolean gliding = false;
        for (int held = kit.holding; held != 0; held &= held - 1) {
            Effect effect = Kits.hero(context.seen, kit).abilities.get(Integer.numberOfTrailingZeros(held)).effect;
            gliding |= effect instanceof Glide;
            if (effect instanceof Zoom zoom && zoom.charges() && entity != context.viewpoint.eyesOf) {
                double size = 0.12 + 0.012 * context.list.camera.distanceTo(muzzle.x, muzzle.y, muzzle.z);
                context.list
                        .sprites
                        .style(Sprite.FLASH, Colours.VIOLET, 0.9)
                        .facing(muzzle.x, muzzle.y + 0.1, muzzle.z, size, context.list.seconds);
            }
        }
        figure.stance.gliding = Easing.toward(figure.stance.gliding, gliding ? 1 : 0, 12, context.seconds);
        Grappling rope = context.seen.find(entity, Grappling.TYPE);
        if (rope != null) {
            context.list
                    .sprites
                    .style(Sprite.LINE, Colours.INK, 1)
                    .ribbon(muzzle.x, muzzle.y, muzzle.z, rope.x, rope.y, rope.z, 0.04);
            context.list.sprites.style(Sprite.FLASH, Colours.VIOLET, 1).facing(rope.x, rope.y, rope.z, 0.5, 0);
        }
    }
}
