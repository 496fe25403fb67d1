package dev.hindsight.client.present;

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

/** Makes a presentation system from a tuple of the drawn world's components. */
final class Watch {
    interface One<A> {
        void update(World show, Subject subject, int entity, A a);
    }

    interface Two<A, B> {
        void update(World show, Subject subject, int entity, A a, B b);
    }

    /** Gets the event's ability as well; null stands for the world. */
    interface Cued<A> {
        void play(World show, Subject subject, Cue cue, @Nullable Ability ability, A event);
    }

    private Watch() {}

    static <A extends Component> GameSystem each(ComponentType<A> type, One<A> update) {
        return show -> {
            Subject subject = show.single(Subject.TYPE);
            World seen = subject.seen;
            for (int entity = seen.first(type); entity != Ids.NONE; entity = seen.next(type, entity)) {
                update.update(show, subject, entity, seen.get(entity, type));
            }
        };
    }

    /** For what has the component and is in sight: the figure is the presentation's side of it. */
    static <A extends Component> GameSystem eachFigure(ComponentType<A> type, Two<A, Figure> update) {
        return each(type, (show, subject, entity, a) -> {
            Figure figure = show.find(entity, Figure.TYPE);
            if (figure != null && figure.tangible) {
                update.update(show, subject, entity, a, figure);
            }
        });
    }

    /** For events that are to play on this frame. */
    static <A extends Component> GameSystem eachCue(ComponentType<A> type, Cued<A> cued) {
        return each(type, (show, subject, entity, event) -> {
            Cue cue = subject.seen.find(entity, Cue.TYPE);
            if (cue != null) {
                cued.play(
                        show,
                        subject,
                        cue,
                        Kits.ability(subject.seen, subject.seen.get(entity, Event.TYPE).ability),
                        event);
            }
        });
    }
}
