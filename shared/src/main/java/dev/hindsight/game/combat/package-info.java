/**
 * Rays, projectiles, blasts and health. Predicted systems only make events. The server turns those into changes of
 * health, which wait in one queue for one system.
 */
@NullMarked
package dev.hindsight.game.combat;

import org.jspecify.annotations.NullMarked;
