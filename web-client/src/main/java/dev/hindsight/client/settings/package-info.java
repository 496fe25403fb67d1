/** What the player has chosen. Whatever storage holds, every value that comes out is in range. */
@NullMarked
package dev.hindsight.client.settings;

import org.jspecify.annotations.NullMarked;
