package dev.hindsight.client.present.figure;

import dev.hindsight.client.model.Props;
import dev.hindsight.client.present.frame.DrawnSystems;
import dev.hindsight.client.present.frame.Effects;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.present.frame.FrameContext;
import dev.hindsight.client.present.frame.Visual;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;

/** Shows a hero who is frozen, or sheltering in ice. */
public final class FrostSystem {
    public static final GameSystem SYSTEM = DrawnSystems.eachFigure(Status.TYPE, FrostSystem::update);

    private FrostSystem() {}

    private static void update(World show, FrameContext context, int entity, Status status, Figure figure) {
        double tick = context.viewpoint.tickOf(entity, context.seen.tick());
        boolean sheltered = tick < status.shelteredUntil;
        boolean iced = sheltered || tick < status.frozenUntil;
        if (iced != figure.iced) {
            figure.iced = iced;
            Effects.sound(show, iced ? Sound.FREEZE : Sound.SHATTER, figure.feet);
            Effects.startOn(show, iced ? Visual.SNOW : Visual.SHARDS, figure, 0.8, Colours.ICE);
        }
        if (iced) {
            Props.ice(
                    context.list.pen.begin(Layer.TRANSLUCENT, figure.feet.x, figure.feet.y, figure.feet.z), sheltered);
        }
    }
}
