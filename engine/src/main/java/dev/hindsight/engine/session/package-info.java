/** The least that is needed to play: whoever connects gets a seat. A game with lobbies or spectators writes its own. */
@NullMarked
package dev.hindsight.engine.session;

import org.jspecify.annotations.NullMarked;
