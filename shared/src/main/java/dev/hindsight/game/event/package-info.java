/** The events of this game: shots, blasts, hits, deaths and uses of an ability. */
@NullMarked
package dev.hindsight.game.event;

import org.jspecify.annotations.NullMarked;
