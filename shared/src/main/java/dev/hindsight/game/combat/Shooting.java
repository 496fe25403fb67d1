package dev.hindsight.game.combat;

import dev.hindsight.game.kit.Effect;

/** An effect whose shots do damage. */
public interface Shooting extends Effect {
    Hitscan gun();
}
