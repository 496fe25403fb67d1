/** Abilities that act on a patch of ground for a while. Their owner predicts the placing, and the server does the rest. */
@NullMarked
package dev.hindsight.game.area;

import org.jspecify.annotations.NullMarked;
