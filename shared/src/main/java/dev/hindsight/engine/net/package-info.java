/**
 * Both halves of the netcode. They are handed their clock and their link, and know poses, inputs and frames but no
 * weapon, ability or mode.
 */
@NullMarked
package dev.hindsight.engine.net;

import org.jspecify.annotations.NullMarked;
