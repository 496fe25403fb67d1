package dev.hindsight.game.hero;

import dev.hindsight.game.body.Size;
import dev.hindsight.game.kit.Effect;

/** Holds up a barrier that stops enemy shots. It mends while it is not hit, and comes back whole after it breaks. */
public record Shield(Size size, int health, int brokenTicks) implements Effect {}
