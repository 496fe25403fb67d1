package dev.hindsight.client.present.frame;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;
import dev.hindsight.engine.ecs.GameSystem;
import dev.hindsight.engine.ecs.Ids;
import dev.hindsight.engine.ecs.World;
import dev.hindsight.engine.event.Cue;
import dev.hindsight.engine.event.Event;
import dev.hindsight.game.kit.Ability;
import dev.hindsight.game.kit.Kits;
import org.jspecify.annotations.Nullable;

/** Builds presentation systems that iterate over the components of the drawn world. */
public final class DrawnSystems {
    public interface One<A> {
        void update(World show, FrameContext context, int entity, A a);
    }

    public interface Two<A, B> {
        void update(World show, FrameContext context, int entity, A a, B b);
    }

    /** Gets the event's ability as well; null stands for the world. */
    public interface Cued<A> {
        void play(World show, FrameContext context, Cue cue, @Nullable Ability ability, A event);
    }

    private DrawnSystems() {}

    public static <A extends Component> GameSystem each(ComponentType<A> type, One<A> update) {
        return show -> {
            FrameContext context = show.single(FrameContext.TYPE);
            World seen = context.seen;
            for (int entity = seen.first(type); entity != Ids.NONE; entity = seen.next(type, entity)) {
                update.update(show, context, entity, seen.get(entity, type));
            }
        };
    }

    /** For what has the component and is in sight: the figure is the presentation's side of it. */
    public static <A extends Component> GameSystem eachFigure(ComponentType<A> type, Two<A, Figure> update) {
        return each(type, (show, context, entity, a) -> {
            Figure figure = show.find(entity, Figure.TYPE);
            if (figure != null && figure.tangible) {
                update.update(show, context, entity, a, figure);
            }
        });
    }

    /** For events that are to play on this frame. */
    public static <A extends Component> GameSystem eachCue(ComponentType<A> type, Cued<A> cued) {
        return each(type, (show, context, entity, event) -> {
            Cue cue = context.seen.find(entity, Cue.TYPE);
            if (cue != null) {
                cued.play(
                        show,
                        context,
                        cue,
                        Kits.ability(context.seen, context.seen.get(entity, Event.TYPE).ability),
                        event);
            }
        });
    }
}
