/**
 * The rules that all modes share: phases, deaths, scores and spawning, which only the server runs. {@link
 * dev.hindsight.game.match.Mode} is what a mode declares.
 */
@NullMarked
package dev.hindsight.game.match;

import org.jspecify.annotations.NullMarked;
