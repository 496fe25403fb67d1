/** Turns what players do into their figures and the charge of their ultimates. Only the server runs it. */
@NullMarked
package dev.hindsight.game.credit;

import org.jspecify.annotations.NullMarked;
