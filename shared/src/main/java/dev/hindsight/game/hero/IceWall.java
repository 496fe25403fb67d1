package dev.hindsight.game.hero;

import dev.hindsight.game.body.Size;
import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Mobility;

/** Raises a solid wall from the floor at the aim. */
public record IceWall(Size size, int health, int lifeTicks, double rangeMetres) implements Effect {
    static final double RISE_SPEED = 15;

    @Override
    public Mobility mobility() {
        return new Mobility(0, 0, RISE_SPEED);
    }
}
