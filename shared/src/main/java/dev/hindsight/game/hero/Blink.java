package dev.hindsight.game.hero;

import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Mobility;

/** Moves at once in the direction of travel. Shots at the place that was left do nothing. */
public record Blink(double metres) implements Effect {
    @Override
    public Mobility mobility() {
        return new Mobility(metres, 0, 0);
    }
}
