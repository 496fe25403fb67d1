/** Draws short-lived effects, such as particles and debris, and ends them. */
@NullMarked
package dev.hindsight.client.present.effect;

import org.jspecify.annotations.NullMarked;
