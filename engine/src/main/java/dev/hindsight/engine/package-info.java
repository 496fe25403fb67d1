/** What a game gives the engine. Nothing in the engine knows any particular game. */
@NullMarked
package dev.hindsight.engine;

import org.jspecify.annotations.NullMarked;
