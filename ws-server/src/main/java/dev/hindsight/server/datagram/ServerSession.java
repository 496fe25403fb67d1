package dev.hindsight.server.datagram;

import dev.hindsight.engine.jetty.ServerClock;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.Http3DataFrame;
import io.netty.handler.codec.http3.Http3Headers;
import io.netty.handler.codec.http3.Http3HeadersFrame;
import io.netty.handler.codec.http3.Http3RequestStreamInboundHandler;
import io.netty.handler.codec.http3.Http3ServerConnectionHandler;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicConnectionStats;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.concurrent.ScheduledFuture;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.concurrent.TimeUnit;

/** One QUIC connection to the server. It has a few seconds to make one request, a CONNECT with a token. */
@SuppressWarnings("FutureReturnValueIgnored") // A failure closes the connection, which is all that there is to do.
final class ServerSession {
    private final DatagramServer server;
    private final QuicChannel connection;
    private final InetAddress address;
    private final QuicLink link;
    private final double startedMs = ServerClock.nowMs();
    private boolean requested;
    private boolean accepted;
    private long packetsSeen;

    ServerSession(DatagramServer server, QuicChannel connection) {
        this.server = server;
        this.connection = connection;
        address = ((InetSocketAddress) Objects.requireNonNull(connection.remoteSocketAddress())).getAddress();
        link = new QuicLink(server.metrics::sent, server.metrics::received);
    }

    void start() {
        server.pending.add(address);
        ScheduledFuture<?> watch = connection.eventLoop().scheduleWithFixedDelay(this::watch, 1, 1, TimeUnit.SECONDS);
        connection.closeFuture().addListener(closed -> {
            watch.cancel(false);
            if (accepted) {
                server.sessions.decrementAndGet();
            } else {
                server.pending.remove(address);
            }
        });
        ChannelInitializer<QuicStreamChannel> streams = new ChannelInitializer<>() {
            @Override
            protected void initChannel(QuicStreamChannel stream) {
                stream.pipeline().addLast(new RequestHandler());
            }
        };
        connection
                .pipeline()
                .addLast(
                        new Http3ServerConnectionHandler(
                                streams, null, null, WebTransport.settings(), true, WebTransport.ANY_SETTING),
                        link);
    }

    private void watch() {
        if (!accepted && ServerClock.nowMs() - startedMs >= DatagramLimits.TOKEN_WITHIN_MS) {
            connection.close();
            return;
        }
        connection.collectStats().addListener(collected -> {
            if (collected.getNow() instanceof QuicConnectionStats stats) {
                if (stats.recv() - packetsSeen > DatagramLimits.PACKETS_PER_SECOND) {
                    connection.close();
                }
                packetsSeen = stats.recv();
            }
        });
    }

    private int answer(Http3Headers request) {
        if (!request.contains(":method", "CONNECT") || !request.contains(":protocol", WebTransport.PROTOCOL)) {
            return 400;
        }
        if (server.isFull()) {
            return 503;
        }
        String token = String.valueOf(request.path()).replaceFirst("^/", "");
        CharSequence origin = request.get("origin");
        DatagramEndpoint player =
                server.tokens.redeem(token, origin == null ? null : origin.toString(), ServerClock.nowMs());
        if (player == null) {
            return 403;
        }
        accepted = true;
        server.pending.remove(address);
        server.sessions.incrementAndGet();
        link.start(connection);
        player.opened(link);
        return 200;
    }

    private final class RequestHandler extends Http3RequestStreamInboundHandler {
        @Override
        protected void channelRead(ChannelHandlerContext context, Http3HeadersFrame frame) {
            if (requested || ((QuicStreamChannel) context.channel()).streamId() != 0 || !connection.isActive()) {
                connection.close();
                return;
            }
            requested = true;
            int status = answer(frame.headers());
            Http3HeadersFrame response = new DefaultHttp3HeadersFrame();
            response.headers().status(Integer.toString(status));
            context.writeAndFlush(response);
            if (!accepted) {
                server.metrics.refused(status);
                connection.eventLoop().execute(connection::close);
            }
        }

        /** These are capsules, and the only one that matters is followed by the end of the stream. */
        @Override
        protected void channelRead(ChannelHandlerContext context, Http3DataFrame frame) {
            frame.release();
        }

        @Override
        protected void channelInputClosed(ChannelHandlerContext context) {
            connection.close();
        }

        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            connection.close();
        }
    }
}
