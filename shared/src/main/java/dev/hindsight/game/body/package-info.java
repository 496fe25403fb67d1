/**
 * Where things are, what shape they have and what state they are in. Later features act on earlier ones by writing this
 * data.
 */
@NullMarked
package dev.hindsight.game.body;

import org.jspecify.annotations.NullMarked;
