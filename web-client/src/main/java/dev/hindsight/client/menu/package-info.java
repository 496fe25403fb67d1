/** The panels that a player clicks through. At most one is open, and all of them work by keyboard and gamepad. */
@NullMarked
package dev.hindsight.client.menu;

import org.jspecify.annotations.NullMarked;
