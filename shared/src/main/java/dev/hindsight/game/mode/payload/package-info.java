/** Payload: attackers push a cart to the end of its track, and defenders stop them until time runs out. */
@NullMarked
package dev.hindsight.game.mode.payload;

import org.jspecify.annotations.NullMarked;
