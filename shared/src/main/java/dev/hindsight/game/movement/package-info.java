/** Walking, falling and riding. It reads nothing that a client lacks, so a client predicts it exactly. */
@NullMarked
package dev.hindsight.game.movement;

import org.jspecify.annotations.NullMarked;
