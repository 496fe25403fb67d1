package dev.hindsight.game.weapon;

import dev.hindsight.game.kit.Effect;

/** For a while, the primary weapon fires this often, and needs no ammunition. */
public record Overdrive(int ticks, int shotTicks) implements Effect {}
