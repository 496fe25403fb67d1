package dev.hindsight.server.datagram;

import dev.hindsight.engine.jetty.Inbox;
import dev.hindsight.engine.jetty.ServerClock;
import dev.hindsight.engine.jetty.SocketLimits;
import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import dev.hindsight.engine.net.link.TokenBucket;
import io.netty.buffer.ByteBuf;
import io.netty.buffer.ByteBufUtil;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.handler.codec.quic.QuicChannel;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The datagrams of one WebTransport session as a {@link Link}, at either end. Netty's thread puts them in a bounded inbox,
 * and the link's owner takes them out and sends without waiting. It carries nothing until {@link #start}.
 */
@SuppressWarnings("FutureReturnValueIgnored") // A datagram may be lost, and a close cannot fail in a way that matters.
final class QuicLink extends ChannelInboundHandlerAdapter implements Link {
    /** A datagram starts with a quarter of its session's stream id. The session is always the first stream. */
    private static final byte SESSION = 0;

    private final Inbox inbox = new Inbox();
    private final TokenBucket rate = new TokenBucket(SocketLimits.FRAME_BURST, 1000.0 / SocketLimits.FRAMES_PER_SECOND);
    private final AtomicInteger unsent = new AtomicInteger();
    private final IntConsumer onSent;
    private final IntConsumer onReceived;
    private volatile @Nullable QuicChannel connection;
    private volatile boolean open = true;

    /** The two are told the size of each payload. */
    QuicLink(IntConsumer onSent, IntConsumer onReceived) {
        this.onSent = onSent;
        this.onReceived = onReceived;
    }

    /** Call it on Netty's thread, once the session has been accepted. */
    void start(QuicChannel accepted) {
        connection = accepted;
        accepted.closeFuture().addListener(closed -> open = false);
        if (!open) {
            accepted.close();
        }
    }

    @Override
    public void channelRead(ChannelHandlerContext context, Object message) {
        if (!(message instanceof ByteBuf datagram)) {
            context.fireChannelRead(message);
            return;
        }
        try {
            if (connection != null && open && datagram.isReadable() && datagram.readByte() == SESSION) {
                receive(datagram);
            }
        } finally {
            datagram.release();
        }
    }

    private void receive(ByteBuf payload) {
        double nowMs = ServerClock.nowMs();
        int length = payload.readableBytes();
        if (!rate.take(nowMs) || length > Link.MAX_DATAGRAM_BYTES) {
            close("");
        } else if (length > 0 && inbox.add(ByteBufUtil.getBytes(payload), nowMs)) {
            onReceived.accept(length);
        }
    }

    /** Whatever a peer does wrong ends its session, and is not worth a line in the log. */
    @Override
    public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
        context.close();
    }

    @Override
    public boolean isReliable() {
        return false;
    }

    @Override
    public void send(byte[] bytes, int length, boolean reliable) {
        QuicChannel channel = connection;
        if (channel == null || !open || unsent.get() >= DatagramLimits.SEND_QUEUE) {
            return;
        }
        unsent.incrementAndGet();
        ByteBuf datagram =
                channel.alloc().directBuffer(1 + length).writeByte(SESSION).writeBytes(bytes, 0, length);
        channel.writeAndFlush(datagram, channel.newPromise().addListener(done -> unsent.decrementAndGet()));
        onSent.accept(length);
    }

    @Override
    public @Nullable Packet poll() {
        return inbox.poll();
    }

    @Override
    public boolean isOpen() {
        return open;
    }

    @Override
    public void close(String reason) {
        open = false;
        QuicChannel channel = connection;
        if (channel != null) {
            channel.close();
        }
    }
}
