package dev.hindsight.game.match;

import dev.hindsight.engine.ecs.Component;
import dev.hindsight.engine.ecs.ComponentType;

/** The singleton through which the room holds, restarts or alters the match. */
public final class MatchControl implements Component {
    public static final ComponentType<MatchControl> TYPE = ComponentType.of("MatchControl", MatchControl::new);

    /** A new match begins on the next tick. */
    public boolean restart = true;
    /** A match stays in its warm-up for as long as this is set. */
    public boolean holdStart;
    /** Play has no set-up and no end. */
    public boolean endless;
    /** Ultimates charge this many times as fast. */
    public int chargeRate = 1;

    /** Nobody takes damage. */
    public boolean harmless;

    /** The score that wins, in a mode that has one; 0 for the mode's own. A change applies at once. */
    public int scoreLimit;

    /** The time on the clock when a leg begins; 0 for the mode's own. A change moves a running clock. */
    public int timeLimitTicks;
}
