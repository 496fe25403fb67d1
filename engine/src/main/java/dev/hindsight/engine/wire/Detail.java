package dev.hindsight.engine.wire;

import dev.hindsight.engine.ecs.Field;

/** Which fields of an entity a reader is sent. */
public enum Detail {
    /** What goes to all. */
    PUBLIC,
    /** That, and what goes to its owner. */
    OWNER,
    /** What a recording holds, for a kill cam. */
    RECORDED;

    boolean includes(Field field) {
        return this == RECORDED ? field.recorded : field.isSentTo(this == OWNER);
    }
}
