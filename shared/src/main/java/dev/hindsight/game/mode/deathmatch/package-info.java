/** Deathmatch: every player for themselves, to a number of kills. */
@NullMarked
package dev.hindsight.game.mode.deathmatch;

import org.jspecify.annotations.NullMarked;
