package dev.hindsight.game.combat;

import dev.hindsight.game.kit.Effect;

/** An effect whose blasts do something. */
public interface Exploding extends Effect {
    Explosion explosion();

    /** How far ahead of its owner it goes off. Unless that is 0, it spares what is behind them, and pushes away from them. */
    default double aheadMetres() {
        return 0;
    }

    /** The damage to what it hits directly, on top of the explosion's. */
    default int directDamage(boolean head) {
        return 0;
    }

    /** The share of the explosion's damage that its owner takes. */
    default double selfDamageShare() {
        return 0;
    }
}
