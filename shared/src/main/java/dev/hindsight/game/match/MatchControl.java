package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** The singleton through which the room holds, restarts or alters the match. */
public final class MatchControl implements Component {
    public static final ComponentType<MatchControl> TYPE = ComponentType.of("MatchControl", MatchControl::new);

    /** A new round begins on the next tick. */
    public boolean restart = true;
    /** A round waits at its start for as long as this is set. */
    public boolean holdStart;
    /** Play has no set-up and no end. */
    public boolean endless;
    /** Nobody takes damage. */
    public boolean harmless;
}
