package dev.hindsight.client.present.figure;

import dev.hindsight.client.model.HeroModel;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.DrawList;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.client.scene.Sprite;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.kit.Kit;
import dev.hindsight.game.kit.Kits;
import org.joml.Vector3d;

/** Draws heroes, and the shadows under their feet. */
public final class HeroSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachFigure(Kit.TYPE, HeroSystem::update);

    private HeroSystem() {}

    private static void update(World show, FrameContext context, int entity, Kit kit, Figure figure) {
        if (figure.model == null || figure.heroIndex != kit.hero) {
            figure.heroIndex = kit.hero;
            figure.model = HeroModel.of(Kits.hero(context.seen, kit).name);
        }
        DrawList list = context.list;
        Vector3d feet = figure.feet;
        figure.muzzle.set(feet).add(0, 1.2, 0);
        boolean insideCamera = list.camera.distanceTo(feet.x, feet.y + 1.3, feet.z) < 0.55;
        if (entity == context.viewpoint.eyesOf || insideCamera || !list.camera.sees(feet.x, feet.y + 1, feet.z, 2.5)) {
            return;
        }
        Pen pen = SideStyle.begin(context, figure).yaw(figure.yaw);
        if (figure.iced) {
            pen.wash(Colours.ICE, 0.75);
        } else if (figure.hurtSeconds > 0) {
            pen.wash(Colours.WHITE, 0.3);
        }
        figure.model.body(pen, figure.stance);
        pen.locate(0, 0, 0, figure.muzzle);
        list.decals
                .style(Sprite.SHADOW, Colours.INK, 0.4 / (1 + Math.abs(feet.y - figure.floor)))
                .lying(feet.x, figure.floor, feet.z, 0, 1, 0, 0.65);
    }
}
