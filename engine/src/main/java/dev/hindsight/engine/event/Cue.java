package dev.hindsight.engine.event;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** In a drawn world, marks an event that is to play on this frame. Events are in a drawn world for that frame only. */
public final class Cue implements Component {
    public static final ComponentType<Cue> TYPE = ComponentType.of("Cue", Cue::new);

    /** The event's owner. */
    public int seat;
    /** Play its start: the bang, the flash and the tracer. */
    public boolean start;
    /** Play its end: the impact. Beyond the rewind cap, this comes in a later cue, once the server has ruled. */
    public boolean impact;
    /** This client predicted it, and the server has not yet said so. */
    public boolean predicted;
}
