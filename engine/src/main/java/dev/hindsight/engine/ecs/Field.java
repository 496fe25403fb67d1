package dev.hindsight.engine.ecs;

import java.util.List;

/** One int of a frame: what it is called, what it may hold and who gets it. */
public final class Field {
    /** How a value tends to change, which is all that an encoder needs to know. */
    public enum Kind {
        /** Seldom. */
        STEADY,
        /** It names a tick, mostly one near the present. */
        TICK,
        /** At about the same rate as a tick ago. */
        SMOOTH,
        /** Smoothly, and it wraps from max to min. */
        ANGLE
    }

    public final String name;
    public final Kind kind;
    public final int min;
    public final int max;
    /** The stored int is the value times this. */
    public final double scale;
    /** For a choice, the name of each value; otherwise empty. */
    public final List<String> choices;

    public final Audience audience;
    public final boolean predicted;
    /** Whether reels and replay files hold it. */
    public final boolean recorded;

    /** Whether it is sent even while its entity is hidden. */
    public final boolean evenWhenHidden;

    Field(String name, Kind kind, int min, int max, double scale, List<String> choices, FieldList section) {
        this.name = name;
        this.kind = kind;
        this.min = min;
        this.max = max;
        this.scale = scale;
        this.choices = choices;
        this.audience = section.audience;
        this.predicted = section.predicted;
        this.recorded = section.recorded;
        this.evenWhenHidden = section.evenWhenHidden;
    }

    public boolean isSentTo(boolean owner) {
        return audience == Audience.ALL || (owner && audience == Audience.OWNER);
    }
}
