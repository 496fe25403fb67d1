/** Lag compensation: the recent poses of everything, and rays traced through them. Client and server run the same code on the same numbers, so they get the same answer. */
@NullMarked
package dev.hindsight.engine.rewind;

import org.jspecify.annotations.NullMarked;
