/** What lies over the picture during play. Each view reads a {@link dev.hindsight.client.hud.Sight} and changes only its own elements. */
@NullMarked
package dev.hindsight.client.hud;

import org.jspecify.annotations.NullMarked;
