/** Playing in a room, or spectating. */
@NullMarked
package dev.hindsight.client.app.play;

import org.jspecify.annotations.NullMarked;
