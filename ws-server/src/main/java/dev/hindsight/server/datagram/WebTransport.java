package dev.hindsight.server.datagram;

import io.netty.handler.codec.http3.DefaultHttp3SettingsFrame;
import io.netty.handler.codec.http3.Http3Settings;
import io.netty.handler.codec.http3.Http3SettingsFrame;
import io.netty.handler.codec.quic.QuicCodecBuilder;
import io.netty.handler.codec.quic.QuicCongestionControlAlgorithm;
import java.util.concurrent.TimeUnit;

/** What both ends of a WebTransport connection set alike. */
final class WebTransport {
    static final String PROTOCOL = "webtransport";

    /** Without it, Netty drops the settings that it does not know. */
    static final Http3Settings.NonStandardHttp3SettingsValidator ANY_SETTING = (id, value) -> true;

    /** Chromium and Firefox look for the first, and Safari for the second. */
    private static final long ENABLE_DRAFT_02 = 0x2b603742L;

    private static final long MAX_SESSIONS_DRAFT_07 = 0xc671706aL;

    private WebTransport() {}

    static Http3SettingsFrame settings() {
        Http3Settings settings = new Http3Settings(ANY_SETTING)
                .enableConnectProtocol(true)
                .enableH3Datagram(true)
                .maxFieldSectionSize(DatagramLimits.STREAM_BYTES);
        settings.put(ENABLE_DRAFT_02, 1L);
        settings.put(MAX_SESSIONS_DRAFT_07, 1L);
        return new DefaultHttp3SettingsFrame(settings);
    }

    /** The one request stream is the CONNECT. Under loss, CUBIC would hold even small datagrams back. */
    static <B extends QuicCodecBuilder<B>> B configure(B codec) {
        return codec.maxIdleTimeout(DatagramLimits.IDLE_MS, TimeUnit.MILLISECONDS)
                .initialMaxData(4L * DatagramLimits.STREAM_BYTES)
                .initialMaxStreamsBidirectional(1)
                .initialMaxStreamDataBidirectionalLocal(DatagramLimits.STREAM_BYTES)
                .initialMaxStreamDataBidirectionalRemote(DatagramLimits.STREAM_BYTES)
                .datagram(DatagramLimits.RECEIVE_QUEUE, DatagramLimits.SEND_QUEUE)
                .congestionControlAlgorithm(QuicCongestionControlAlgorithm.BBR);
    }
}
