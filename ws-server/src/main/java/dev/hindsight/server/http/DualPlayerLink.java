package dev.hindsight.server.http;

import dev.hindsight.engine.jetty.ServerClock;
import dev.hindsight.engine.net.link.DualLink;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.room.transport.DatagramOffer;
import dev.hindsight.server.datagram.DatagramEndpoint;
import dev.hindsight.server.host.PlayerLink;
import dev.hindsight.server.host.Refusal;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A player's WebSocket and datagram session as one link. It answers requests for a session, which the room never sees. */
final class DualPlayerLink implements PlayerLink {
    private final byte[] offerRequest = DatagramOffer.request();
    private final PlayerLink socket;
    private final DatagramEndpoint datagrams;
    private final DualLink dual;

    DualPlayerLink(PlayerLink socket, DatagramEndpoint datagrams) {
        this.socket = socket;
        this.datagrams = datagrams;
        dual = new DualLink(socket, ServerClock::nowMs);
    }

    @Override
    public @Nullable Packet poll() {
        Link session = datagrams.takeNewSession();
        if (session != null) {
            dual.attach(session);
        }
        Packet packet = dual.poll();
        for (; packet != null && Arrays.equals(packet.bytes, offerRequest); packet = dual.poll()) {
            DatagramOffer offer = datagrams.offer();
            if (offer != null) {
                byte[] message = offer.toBytes();
                dual.send(message, message.length, true);
            }
        }
        return packet;
    }

    @Override
    public boolean isReliable() {
        return dual.isReliable();
    }

    @Override
    public void send(byte[] bytes, int length, boolean reliable) {
        dual.send(bytes, length, reliable);
    }

    @Override
    public boolean isCongested() {
        return dual.isCongested();
    }

    @Override
    public boolean isReliableChannelCongested() {
        return dual.isReliableChannelCongested();
    }

    @Override
    public boolean isOpen() {
        return dual.isOpen();
    }

    @Override
    public void close(String reason) {
        dual.close(reason);
    }

    @Override
    public void refuse(Refusal refusal) {
        socket.refuse(refusal);
    }
}
