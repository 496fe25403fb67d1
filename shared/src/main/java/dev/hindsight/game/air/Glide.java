package dev.hindsight.game.air;

import dev.hindsight.game.kit.Effect;
import dev.hindsight.game.kit.Mobility;

/** While held, the hero springs off the ground with this lift, flies at this speed and sinks no faster than this. */
public record Glide(double speed, double lift, double sinkSpeed) implements Effect {
    @Override
    public Mobility mobility() {
        return new Mobility(0, speed, lift);
    }
}
