/**
 * The heroes and their abilities. An ability is an effect that holds its numbers and a system that carries it out. None
 * of them knows about the network.
 */
@NullMarked
package dev.hindsight.game.hero;

import org.jspecify.annotations.NullMarked;
