package dev.hindsight.client.present;

import dev.hindsight.client.model.Props;
import dev.hindsight.client.scene.Colours;
import dev.hindsight.client.scene.Layer;
import dev.hindsight.client.sound.Sound;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Status;

/** Shows a hero who is frozen, or sheltering in ice. */
final class FrostSystem {
    static final GameSystem SYSTEM = Watch.eachFigure(Status.TYPE, FrostSystem::update);

    private FrostSystem() {}

    private static void update(World show, Subject subject, int entity, Status status, Figure figure) {
        double tick = entity == subject.viewpoint.predictedHero ? subject.viewpoint.predictedTick : subject.seen.tick();
        boolean sheltered = tick < status.shelteredUntil;
        boolean iced = sheltered || tick < status.frozenUntil;
        if (iced != figure.iced) {
            figure.iced = iced;
            Stagehand.sound(show, iced ? Sound.FREEZE : Sound.SHATTER, figure.feet);
            Stagehand.startOn(show, iced ? Visual.SNOW : Visual.SHARDS, figure, 0.8, Colours.ICE);
        }
        if (iced) {
            Props.ice(
                    subject.list.pen.begin(Layer.TRANSLUCENT, figure.feet.x, figure.feet.y, figure.feet.z), sheltered);
        }
    }
}
