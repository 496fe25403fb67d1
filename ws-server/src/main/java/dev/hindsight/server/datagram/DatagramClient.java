package dev.hindsight.server.datagram;

import dev.hindsight.engine.net.link.Link;
import io.netty.bootstrap.Bootstrap;
import io.netty.channel.Channel;
import io.netty.channel.ChannelFuture;
import io.netty.channel.ChannelHandlerContext;
import io.netty.channel.ChannelInitializer;
import io.netty.channel.EventLoopGroup;
import io.netty.channel.MultiThreadIoEventLoopGroup;
import io.netty.channel.nio.NioIoHandler;
import io.netty.channel.socket.nio.NioDatagramChannel;
import io.netty.handler.codec.http3.DefaultHttp3HeadersFrame;
import io.netty.handler.codec.http3.Http3;
import io.netty.handler.codec.http3.Http3ClientConnectionHandler;
import io.netty.handler.codec.http3.Http3DataFrame;
import io.netty.handler.codec.http3.Http3HeadersFrame;
import io.netty.handler.codec.http3.Http3RequestStreamInboundHandler;
import io.netty.handler.codec.quic.Quic;
import io.netty.handler.codec.quic.QuicChannel;
import io.netty.handler.codec.quic.QuicSslContext;
import io.netty.handler.codec.quic.QuicSslContextBuilder;
import io.netty.handler.codec.quic.QuicStreamChannel;
import io.netty.util.concurrent.DefaultThreadFactory;
import java.io.IOException;
import java.net.URI;
import java.security.GeneralSecurityException;
import java.security.cert.CertificateException;
import java.security.cert.X509Certificate;
import java.util.Arrays;
import java.util.List;
import javax.net.ssl.X509TrustManager;
import org.jspecify.annotations.Nullable;

/** Opens WebTransport sessions as a browser does, each from a UDP port of its own. Load runs use it. */
@SuppressWarnings("FutureReturnValueIgnored") // Every failure closes the link, which is how its owner learns of it.
public final class DatagramClient implements AutoCloseable {
    private final EventLoopGroup threads;

    public DatagramClient(int threadCount) throws IOException {
        if (!Quic.isAvailable()) {
            throw new IOException("the QUIC library does not load on this machine; use --transport websocket");
        }
        threads = new MultiThreadIoEventLoopGroup(
                threadCount, new DefaultThreadFactory("udp-client", true), NioIoHandler.newFactory());
    }

    /** Returns at once. The link drops what is sent until it is ready, and closes if the session fails or is refused. */
    public Link dial(URI url, List<byte[]> hashes, @Nullable String origin) {
        QuicLink link = new QuicLink(bytes -> {}, bytes -> {});
        QuicSslContext tls = QuicSslContextBuilder.forClient()
                .trustManager(new TrustByHash(hashes))
                .endpointIdentificationAlgorithm(null)
                .applicationProtocols(Http3.supportedApplicationProtocols())
                .build();
        ChannelFuture socket = new Bootstrap()
                .group(threads)
                .channel(NioDatagramChannel.class)
                .handler(WebTransport.configure(Http3.newQuicClientCodecBuilder())
                        .sslContext(tls)
                        .build())
                .connect(url.getHost(), url.getPort());
        socket.channel().closeFuture().addListener(closed -> link.close(""));
        socket.addListener(connected -> {
            if (connected.isSuccess()) {
                handshake(socket.channel(), link, connectRequest(url, origin));
            } else {
                socket.channel().close();
            }
        });
        return link;
    }

    private static void handshake(Channel socket, QuicLink link, Http3HeadersFrame request) {
        QuicChannel.newBootstrap(socket)
                .remoteAddress(socket.remoteAddress())
                .handler(new ChannelInitializer<QuicChannel>() {
                    @Override
                    protected void initChannel(QuicChannel connection) {
                        connection
                                .closeFuture()
                                .addListener(closed -> socket.eventLoop().execute(socket::close));
                        connection
                                .pipeline()
                                .addLast(
                                        new Http3ClientConnectionHandler(
                                                null,
                                                null,
                                                null,
                                                WebTransport.settings(),
                                                true,
                                                WebTransport.ANY_SETTING),
                                        link);
                    }
                })
                .connect()
                .addListener(connected -> {
                    if (connected.getNow() instanceof QuicChannel connection) {
                        ask(connection, link, request);
                    } else {
                        socket.close();
                    }
                });
    }

    private static void ask(QuicChannel connection, QuicLink link, Http3HeadersFrame request) {
        Http3.newRequestStream(connection, new ResponseHandler(connection, link))
                .addListener(opened -> {
                    if (opened.getNow() instanceof QuicStreamChannel stream) {
                        stream.writeAndFlush(request);
                    } else {
                        connection.close();
                    }
                });
    }

    private static Http3HeadersFrame connectRequest(URI url, @Nullable String origin) {
        Http3HeadersFrame request = new DefaultHttp3HeadersFrame();
        request.headers()
                .method("CONNECT")
                .protocol(WebTransport.PROTOCOL)
                .scheme("https")
                .authority(url.getAuthority())
                .path(url.getPath());
        if (origin != null) {
            request.headers().add("origin", origin);
        }
        return request;
    }

    @Override
    public void close() {
        DatagramServer.stop(threads);
    }

    private static final class ResponseHandler extends Http3RequestStreamInboundHandler {
        private final QuicChannel connection;
        private final QuicLink link;

        ResponseHandler(QuicChannel connection, QuicLink link) {
            this.connection = connection;
            this.link = link;
        }

        @Override
        protected void channelRead(ChannelHandlerContext context, Http3HeadersFrame frame) {
            if (frame.headers().contains(":status", "200")) {
                link.start(connection);
            } else {
                connection.close();
            }
        }

        @Override
        protected void channelRead(ChannelHandlerContext context, Http3DataFrame frame) {
            frame.release();
        }

        @Override
        protected void channelInputClosed(ChannelHandlerContext context) {
            connection.close();
        }
    }

    private record TrustByHash(List<byte[]> hashes) implements X509TrustManager {
        @Override
        public void checkServerTrusted(X509Certificate[] chain, String authType) throws CertificateException {
            byte[] presented;
            try {
                presented = RotatingCertificates.hashOf(chain[0]);
            } catch (GeneralSecurityException e) {
                throw new CertificateException(e);
            }
            if (hashes.stream().noneMatch(hash -> Arrays.equals(hash, presented))) {
                throw new CertificateException("The certificate is not one that was offered");
            }
            chain[0].checkValidity();
        }

        @Override
        public void checkClientTrusted(X509Certificate[] chain, String authType) throws CertificateException {
            throw new CertificateException("A client trusts no client");
        }

        @Override
        public X509Certificate[] getAcceptedIssuers() {
            return new X509Certificate[0];
        }
    }
}
