/**
 * The recent past of everything that has a pose, and rays traced through it. It knows poses and shapes, and no kind of
 * entity. Client and server run the same code on the same numbers, so they get the same answer.
 */
@NullMarked
package dev.hindsight.game.rewind;

import org.jspecify.annotations.NullMarked;
