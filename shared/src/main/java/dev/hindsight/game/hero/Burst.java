package dev.hindsight.game.hero;

import dev.hindsight.game.combat.Exploding;
import dev.hindsight.game.combat.Explosion;

/** An explosion on the hero, or this far along the aim and then only against what is in front. */
public record Burst(double aheadMetres, Explosion explosion) implements Exploding {}
