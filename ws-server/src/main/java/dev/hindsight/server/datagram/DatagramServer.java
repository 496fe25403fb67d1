package dev.hindsight.server.datagram;

import dev.hindsight.engine.jetty.ServerClock;
import dev.hindsight.room.transport.DatagramOffer;
import dev.hindsight.server.host.Metrics;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandler;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInboundHandlerAdapter;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.ChannelOption;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The UDP port. Until it has started, and if it cannot, every player is told that there are no datagrams. */
public final class DatagramServer implements AutoCloseable {
    private static final Logger LOG = LoggerFactory.getLogger(DatagramServer.class);
    /** Asked of the kernel, so that a burst of rubbish does not push players' packets out. */
    private static final int RECEIVE_BUFFER_BYTES = 4 << 20;

    private record Running(
            EventLoopGroup thread, RotatingCertificates certificates, int port, DatagramSettings settings) {}

    final Metrics metrics;
    final Tokens tokens = new Tokens();
    final PendingConnections pending;
    final AtomicInteger sessions = new AtomicInteger();

    private final InstantSource calendar;
    private volatile @Nullable Running running;

    /** The function says whom an address counts against. An empty key is exempt from limits by address. */
    public DatagramServer(Metrics metrics, Function<InetAddress, String> keyOf, InstantSource calendar) {
        this.metrics = metrics;
        this.calendar = calendar;
        pending = new PendingConnections(keyOf);
        metrics.gauge("datagram_sessions", "Open WebTransport sessions", sessions::get);
        metrics.gauge("datagram_pending", "QUIC connections that have shown no token yet", pending::count);
    }

    /** A failure is one line in the log, since the game works without datagrams. */
    public void start(DatagramSettings settings, int tcpPort) {
        if (!Quic.isAvailable()) {
            LOG.warn(
                    "Serving WebSockets only: the QUIC library does not load on {} {}",
                    System.getProperty("os.name"),
                    System.getProperty("os.arch"));
            return;
        }
        int port = Objects.requireNonNullElse(settings.port(), tcpPort);
        RotatingCertificates certificates = new RotatingCertificates(calendar);
        EventLoopGroup thread =
                new MultiThreadIoEventLoopGroup(1, new DefaultThreadFactory("udp", true), NioIoHandler.newFactory());
        ChannelFuture bound = new Bootstrap()
                .group(thread)
                .channel(NioDatagramChannel.class)
                .option(ChannelOption.SO_RCVBUF, RECEIVE_BUFFER_BYTES)
                .handler(new ChannelInitializer<Channel>() {
                    @Override
                    protected void initChannel(Channel socket) {
                        socket.pipeline().addLast(new PacketFilter(), codec(certificates), new IgnoreBadPackets());
                    }
                })
                .bind(settings.bind(), port)
                .awaitUninterruptibly();
        if (bound.isSuccess()) {
            int boundPort = ((InetSocketAddress) bound.channel().localAddress()).getPort();
            running = new Running(thread, certificates, boundPort, settings);
        } else {
            LOG.warn(
                    "Serving WebSockets only: cannot listen on UDP port {} ({}); choose another with --udp-port",
                    port,
                    bound.cause().getMessage());
            stop(thread);
        }
    }

    private ChannelHandler codec(RotatingCertificates certificates) {
        return WebTransport.configure(Http3.newQuicServerCodecBuilder())
                .sslEngineProvider(connection -> certificates.context().newEngine(connection.alloc()))
                .tokenHandler(new AddressValidator(
                        ServerClock::nowMs, address -> pending.mayStart(address, ServerClock.nowMs())))
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        new ServerSession(DatagramServer.this, connection).start();
                    }
                })
                .build();
    }

    /** For a player whose WebSocket came from this origin, or from no browser. */
    public DatagramEndpoint endpointFor(@Nullable String origin) {
        return new DatagramEndpoint(this, origin);
    }

    /** Negative when it does not serve. */
    public int port() {
        Running now = running;
        return now == null ? -1 : now.port();
    }

    /** To be called about once a second. */
    public void watch() {
        Running now = running;
        if (now != null) {
            now.certificates().rotateIfDue();
        }
    }

    boolean isServing() {
        return running != null;
    }

    boolean isFull() {
        Running now = running;
        return now == null || sessions.get() >= now.settings().maxSessions();
    }

    DatagramOffer offerWith(String token) {
        Running now = Objects.requireNonNull(running);
        InetSocketAddress dialled = now.settings().dialled();
        List<byte[]> hashes = now.certificates().hashes();
        return dialled == null
                ? new DatagramOffer("", now.port(), hashes, token)
                : new DatagramOffer(dialled.getHostString(), dialled.getPort(), hashes, token);
    }

    @Override
    public void close() {
        Running now = running;
        if (now != null) {
            stop(now.thread());
        }
    }

    static void stop(EventLoopGroup thread) {
        thread.shutdownGracefully(0, 1, TimeUnit.SECONDS).awaitUninterruptibly();
    }

    /** Anyone can send one, so it must not fill the log. */
    private static final class IgnoreBadPackets extends ChannelInboundHandlerAdapter {
        @Override
        public void exceptionCaught(ChannelHandlerContext context, Throwable cause) {
            LOG.debug("A UDP packet was dropped", cause);
        }
    }
}
