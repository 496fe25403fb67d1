/** Animates and draws the entities of the drawn world: heroes, props and projectiles. */
@NullMarked
package dev.hindsight.client.present.figure;

import org.jspecify.annotations.NullMarked;
