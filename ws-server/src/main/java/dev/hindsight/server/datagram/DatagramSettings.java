package dev.hindsight.server.datagram;

import java.net.InetAddress;
import java.net.InetSocketAddress;
import org.jspecify.annotations.Nullable;

/**
 * Where WebTransport is served.
 *
 * @param port 0 picks one; null for the number of the game's TCP port
 * @param dialled what clients are told to dial; null for the WebSocket's host and the port that is bound
 * @param maxSessions players beyond this many stay on their WebSockets
 */
public record DatagramSettings(
        InetAddress bind, @Nullable Integer port, @Nullable InetSocketAddress dialled, int maxSessions) {}
