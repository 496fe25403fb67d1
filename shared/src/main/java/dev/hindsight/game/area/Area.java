package dev.hindsight.game.area;

import dev.hindsight.game.body.Size;
import dev.hindsight.game.combat.Exploding;
import dev.hindsight.game.combat.Explosion;

/**
 * Sets a core on the floor at the aim, which explodes in pulses. Everybody is sent it, since all must be warned.
 *
 * @param health what enemies must shoot off the core to end it; 0 if they cannot
 */
public record Area(double rangeMetres, int health, int delayTicks, int pulses, int pulseTicks, Explosion explosion)
        implements Exploding {
    public static final Size CORE = Size.box(0.8, 1.4, 0.8);

    /** From the placing to the last pulse. */
    public int lastPulseTicks() {
        return delayTicks + (pulses - 1) * pulseTicks;
    }
}
