/** Duel: a tiny 2D shooter on the engine, with no netcode of its own. docs/your-own-game.md builds it step by step. */
@NullMarked
package dev.hindsight.duel;

import org.jspecify.annotations.NullMarked;
