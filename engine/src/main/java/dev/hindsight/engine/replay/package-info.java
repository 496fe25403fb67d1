/**
 * Reels and replay files. They store states, with the name and scale of each field, so later rules cannot break them.
 * The encoding is their own: tuning the wire never touches it. docs/replays.md gives the format.
 */
@NullMarked
package dev.hindsight.engine.replay;

import org.jspecify.annotations.NullMarked;
