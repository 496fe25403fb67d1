package dev.hindsight.game.hero;

import dev.hindsight.game.kit.Effect;

/** Narrows the view by this factor, and steadies the aim, at the cost of speed.
 *
 * @param chargeTicks how long it takes to charge the next shot; 0 if it does not
 * @param chargedPercent the damage of a fully charged shot
 */
public record Zoom(double magnification, double spreadScale, int chargeTicks, int chargedPercent) implements Effect {
    public Zoom(double magnification, double spreadScale) {
        this(magnification, spreadScale, 0, 100);
    }

    public boolean charges() {
        return chargeTicks > 0;
    }
}
