package dev.hindsight.engine.ecs;

/** Who receives a field. */
public enum Audience {
    ALL,
    OWNER,
    NOBODY
}
