/** How each kind of ability looks and sounds. An effect with no entry here gets a default. */
@NullMarked
package dev.hindsight.client.present.ability;

import org.jspecify.annotations.NullMarked;
