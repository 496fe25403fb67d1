/** The list of modes. Each has a folder here, and nothing but the list depends on that folder. */
@NullMarked
package dev.hindsight.game.mode;

import org.jspecify.annotations.NullMarked;
