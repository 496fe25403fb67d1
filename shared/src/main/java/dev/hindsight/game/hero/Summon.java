package dev.hindsight.game.hero;

import dev.hindsight.game.body.Size;
import dev.hindsight.game.combat.Hitscan;
import dev.hindsight.game.combat.Shooting;

/** Leaves a machine that shoots by itself and stops bullets. With a speed, it walks straight on. */
public record Summon(
        Size size, int health, int lifeTicks, double walkSpeed, Hitscan gun, int shotTicks, double sightMetres)
        implements Shooting {}
