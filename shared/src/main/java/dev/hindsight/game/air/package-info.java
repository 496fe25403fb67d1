/** Abilities that carry a hero through the air. They read only the level and the hero's own input, so they are predicted exactly. */
@NullMarked
package dev.hindsight.game.air;

import org.jspecify.annotations.NullMarked;
