/** Control: two teams capture and hold one point, and the first to win two rounds wins. */
@NullMarked
package dev.hindsight.game.mode.control;

import org.jspecify.annotations.NullMarked;
