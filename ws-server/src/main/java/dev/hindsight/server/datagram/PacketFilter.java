package dev.hindsight.server.datagram;

import dev.hindsight.engine.jetty.ServerClock;
import dev.hindsight.engine.net.link.TokenBucket;
import io.netty.buffer.ByteBuf;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.socket.DatagramPacket;

/**
 * Sees each UDP packet before QUIC does. A sender's address may be forged, so nothing that QUIC would answer gets past
 * unless it is larger than the answer, and within a rate.
 */
final class PacketFilter extends ChannelInboundHandlerAdapter {
    // RFC 9000, sections 14.1 and 17.2.
    private static final int LONG_HEADER = 0x80;
    private static final int TYPE_BITS = 0x30;
    private static final int INITIAL = 0x00;
    private static final int HANDSHAKE = 0x20;
    private static final int VERSION = 1;
    private static final int SMALLEST_INITIAL_BYTES = 1200;
    private static final int SMALLEST_PACKET_BYTES = 21;

    private final TokenBucket firstPackets =
            new TokenBucket(DatagramLimits.FIRST_PACKETS_PER_SECOND, 1000.0 / DatagramLimits.FIRST_PACKETS_PER_SECOND);

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        DatagramPacket packet = (DatagramPacket) message;
        if (passes(packet.content(), ServerClock.nowMs())) {
            context.fireChannelRead(packet);
        } else {
            packet.release();
        }
    }

    boolean passes(ByteBuf bytes, double nowMs) {
        if (bytes.readableBytes() < SMALLEST_PACKET_BYTES) {
            return false;
        }
        int flags = bytes.getByte(bytes.readerIndex());
        if ((flags & LONG_HEADER) == 0) {
            return true;
        }
        if (bytes.getInt(bytes.readerIndex() + 1) != VERSION) {
            return false;
        }
        return switch (flags & TYPE_BITS) {
            case INITIAL -> bytes.readableBytes() >= SMALLEST_INITIAL_BYTES && firstPackets.take(nowMs);
            case HANDSHAKE -> true;
            default -> false;
        };
    }
}
