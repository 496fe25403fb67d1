/**
 * Finds a bot's way. The walk graph comes from a level's geometry alone and never changes, so rooms share it; all that a
 * search writes belongs to one bot's navigator. Work is bounded by count, and ties are broken by index.
 */
@NullMarked
package dev.hindsight.bot.nav;

import org.jspecify.annotations.NullMarked;
