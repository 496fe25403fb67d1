/** Ways to reach a room: over a WebSocket, or in the page itself. The netcode above them cannot tell which. */
@NullMarked
package dev.hindsight.client.line;

import org.jspecify.annotations.NullMarked;
