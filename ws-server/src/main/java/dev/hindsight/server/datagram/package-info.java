/**
 * WebTransport over Netty's HTTP/3, for inputs and snapshots. A session opens only with a token that was sent on a
 * player's WebSocket, and its end costs that player nothing: the WebSocket owns the seat. One thread reads and writes
 * the UDP port.
 */
@NullMarked
package dev.hindsight.server.datagram;

import org.jspecify.annotations.NullMarked;
