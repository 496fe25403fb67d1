/**
 * What all presentation systems share: the frame's context, figures, feedback for the HUD, and ways to start sounds
 * and effects.
 */
@NullMarked
package dev.hindsight.client.present.frame;

import org.jspecify.annotations.NullMarked;
