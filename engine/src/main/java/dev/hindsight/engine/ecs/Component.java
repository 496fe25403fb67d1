package dev.hindsight.engine.ecs;

/** Data with no behaviour. */
public interface Component {
    /** Names each field with its range. A component that stays out of frames has nothing to name. */
    default void fields(Fields f) {}
}
