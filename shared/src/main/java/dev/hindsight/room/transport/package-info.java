/**
 * How a client gets a datagram session beside its WebSocket, and a new one when that fails. The room never sees these
 * messages, and play never waits for them.
 */
@NullMarked
package dev.hindsight.room.transport;

import org.jspecify.annotations.NullMarked;
