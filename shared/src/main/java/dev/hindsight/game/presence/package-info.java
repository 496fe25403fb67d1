/** Who is still there. Whatever has a connection is watched, and nothing else is. */
@NullMarked
package dev.hindsight.game.presence;

import org.jspecify.annotations.NullMarked;
