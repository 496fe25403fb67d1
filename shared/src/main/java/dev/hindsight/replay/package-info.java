/** Kill cams, and the shot inspector, on the recordings of the engine. */
@NullMarked
package dev.hindsight.replay;

import org.jspecify.annotations.NullMarked;
