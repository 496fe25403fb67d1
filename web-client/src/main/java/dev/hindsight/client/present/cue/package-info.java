/** Turns the game's events and the match's progress into sounds, effects and HUD feedback. */
@NullMarked
package dev.hindsight.client.present.cue;

import org.jspecify.annotations.NullMarked;
