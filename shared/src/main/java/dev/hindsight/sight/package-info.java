/** Culling: a player is sent only the enemies that they could see soon, and hears the rest. Only the fixed, opaque level hides anything, and whatever is in doubt is sent. */
@NullMarked
package dev.hindsight.sight;

import org.jspecify.annotations.NullMarked;
