/** How each kind of ability looks and sounds. An ability whose effect has no entry here is an error. */
@NullMarked
package dev.hindsight.client.present.ability;

import org.jspecify.annotations.NullMarked;
