package dev.hindsight.client.present.ability;

import dev.hindsight.client.model.Props;
import dev.hindsight.client.present.frame.Figure;
import dev.hindsight.client.scene.Pen;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.game.body.Shape;
import dev.hindsight.game.kit.Effect;

/**
 * How one kind of effect is shown.
 *
 * @param onUse plays when the ability is used
 * @param model draws what the ability has put in the world
 * @param hasFireball whether its explosion is a fireball that scorches, rather than a shock wave
 */
public record AbilityLook<E extends Effect>(Class<E> type, OnUse<E> onUse, Model<E> model, boolean hasFireball) {
    public interface OnUse<E> {
        void play(World show, Figure user, E effect);
    }

    public interface Model<E> {
        void draw(Pen pen, Figure figure, Shape shape, E effect);
    }

    /** What it puts in the world is drawn as a plain box, until it is given a model. */
    static <E extends Effect> AbilityLook<E> of(Class<E> type, OnUse<E> onUse) {
        return new AbilityLook<>(type, onUse, (pen, figure, shape, effect) -> drawBox(pen, figure, shape), false);
    }

    AbilityLook<E> withModel(Model<E> model) {
        return new AbilityLook<>(type, onUse, model, hasFireball);
    }

    AbilityLook<E> withFireball() {
        return new AbilityLook<>(type, onUse, model, true);
    }

    public void playUse(World show, Figure user, Effect effect) {
        onUse.play(show, user, type.cast(effect));
    }

    public void draw(Pen pen, Figure figure, Shape shape, Effect effect) {
        model.draw(pen, figure, shape, type.cast(effect));
    }

    public static void drawBox(Pen pen, Figure figure, Shape shape) {
        Props.plain(pen, figure.stance.team, 2 * shape.halfWidth, shape.height, 2 * shape.halfDepth);
    }
}
