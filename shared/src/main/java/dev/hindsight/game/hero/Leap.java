package dev.hindsight.game.hero;

import dev.hindsight.game.combat.Exploding;
import dev.hindsight.game.combat.Explosion;
import dev.hindsight.game.kit.Mobility;

/** A long jump along the aim, which explodes on landing. */
public record Leap(double speed, double lift, Explosion explosion) implements Exploding {
    /** The steepest leap turns under half of its speed upward. */
    @Override
    public Mobility mobility() {
        return new Mobility(0, speed, lift + speed / 2);
    }
}
