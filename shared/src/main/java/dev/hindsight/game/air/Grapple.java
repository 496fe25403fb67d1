package dev.hindsight.game.air;

import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Mobility;

/** Pulls the hero to the point of the level at their aim. A jump lets go, and keeps the speed. */
public record Grapple(double rangeMetres, double speed) implements Effect {
    @Override
    public Mobility mobility() {
        return new Mobility(0, speed, speed, true);
    }
}
