/** The buttons, movement and aim of a hero. */
@NullMarked
package dev.hindsight.game.input;

import org.jspecify.annotations.NullMarked;
