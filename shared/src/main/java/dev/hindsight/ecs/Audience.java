package dev.hindsight.ecs;

/** Who receives a field. */
public enum Audience {
    ALL,
    OWNER,
    NOBODY
}
