/** What the shots of this game hit, and the eye that they leave. The engine keeps the history and rewinds it. */
@NullMarked
package dev.hindsight.game.rewind;

import org.jspecify.annotations.NullMarked;
