package dev.hindsight.engine.interest;

import dev.hindsight.engine.ecs.IdSet;
import dev.hindsight.engine.ecs.World;

/** A game's answer to what one client may be told. A game that gives one lists {@link Hidden} in its schema. */
public interface Interest {
    /**
     * Called on every tick, with the set as the last call left it.
     *
     * @param leadTicks how far past this tick the client will have predicted its own avatar when it draws this one
     */
    void updateHidden(World world, int leadTicks, IdSet hidden);

    /** Called next, for each of the tick's events. One that is not passed on is never sent. */
    void filter(World world, int event, IdSet hidden, News news);

    /** Called last, for events that stand in for what is hidden, such as the sound of steps. */
    default void addStandIns(World world, IdSet hidden, News news) {}
}
