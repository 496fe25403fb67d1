/** Abilities that make a hero's primary weapon stronger for a while. Its owner predicts all of it. */
@NullMarked
package dev.hindsight.game.weapon;

import org.jspecify.annotations.NullMarked;
