package dev.hindsight.game.hero;

import dev.hindsight.game.kit.Effect;

/** Makes the hero invulnerable and helpless, and heals. */
public record IceBlock(int ticks) implements Effect {}
