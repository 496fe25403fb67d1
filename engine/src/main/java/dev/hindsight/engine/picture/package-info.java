/**
 * What to draw on one frame. Live play, kill cams and replays all end in a picture, so one presentation draws them all.
 */
@NullMarked
package dev.hindsight.engine.picture;

import org.jspecify.annotations.NullMarked;
