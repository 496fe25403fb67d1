/** The rules around the fighting: phases, the cart, deaths, scores and spawning. Only the server runs them. */
@NullMarked
package dev.hindsight.game.match;

import org.jspecify.annotations.NullMarked;
