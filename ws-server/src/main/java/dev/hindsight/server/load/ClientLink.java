package dev.hindsight.server.load;

import dev.hindsight.room.transport.UpgradingLink;
import dev.hindsight.server.datagram.DatagramClient;
import java.net.URI;
import java.net.http.HttpClient;
import org.jspecify.annotations.Nullable;

/** A load client's two views of its connection: the link that it plays on, and the WebSocket under it. */
record ClientLink(UpgradingLink link, SocketLink socket) {
    /** With no datagram client, it stays on the WebSocket. */
    static ClientLink open(HttpClient http, @Nullable DatagramClient datagrams, URI invite) {
        SocketLink socket = new SocketLink(http, invite, "?" + invite.getRawQuery());
        UpgradingLink.Dialer dialer = datagrams == null
                ? null
                : offer -> datagrams.dial(URI.create(offer.url(invite.getHost())), offer.hashes(), null);
        return new ClientLink(new UpgradingLink(socket, dialer, SocketLink::nowMs), socket);
    }
}
