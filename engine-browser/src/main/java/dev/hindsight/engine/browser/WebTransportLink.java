package dev.hindsight.engine.browser;

import dev.hindsight.engine.net.link.Link;
import dev.hindsight.engine.net.link.Packet;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.JSBody;
import org.teavm.jso.JSFunctor;
import org.teavm.jso.JSObject;
import org.teavm.jso.browser.Performance;
import org.teavm.jso.core.JSArray;
import org.teavm.jso.typedarrays.Int8Array;

/** The datagrams of a browser's WebTransport session as a {@link Link}. What is sent before it is ready is dropped. */
public final class WebTransportLink implements Link {
    @JSFunctor
    private interface OnDatagram extends JSObject {
        void accept(Int8Array bytes);
    }

    @JSFunctor
    private interface OnEnd extends JSObject {
        void run();
    }

    private final ArrayDeque<Packet> inbox = new ArrayDeque<>();
    private final JSObject session;
    private boolean closed;

    /**
     * Starts to connect. A failure only closes the link, whatever its cause: a blocked port, a refusal, or the page's
     * Content-Security-Policy.
     *
     * @param hashes the SHA-256 of each certificate to trust
     * @param onMessage called when there is a packet to poll
     */
    public WebTransportLink(String url, List<byte[]> hashes, Runnable onMessage) {
        JSArray<Int8Array> values = new JSArray<>();
        hashes.forEach(hash -> values.push(Int8Array.copyFromJavaArray(hash)));
        session = open(
                url,
                values,
                bytes -> {
                    if (!closed) {
                        inbox.add(new Packet(bytes.copyToJavaArray(), Performance.now()));
                        onMessage.run();
                    }
                },
                () -> closed = true);
    }

    /** False in an old browser, and on a page that is neither HTTPS nor on localhost. */
    @JSBody(script = "return typeof WebTransport === 'function';")
    public static native boolean isSupported();

    // Chromium keeps one incoming datagram by default, and would queue outgoing ones for over a second.
    // Safari has only createWritable.
    @JSBody(
            params = {"url", "hashes", "onDatagram", "onEnd"},
            script = """
            var session = {}, end = function () { onEnd(); };
            Promise.resolve().then(function () {
              if (session.closed) return;
              session.transport = new WebTransport(url, {
                serverCertificateHashes: hashes.map(function (hash) { return {algorithm: 'sha-256', value: hash}; })
              });
              session.transport.closed.then(end, end);
              return session.transport.ready.then(function () {
                var datagrams = session.transport.datagrams, reader = datagrams.readable.getReader();
                datagrams.incomingHighWaterMark = datagrams.incomingMaxBufferedDatagrams = 64;
                datagrams.outgoingHighWaterMark = datagrams.outgoingMaxBufferedDatagrams = 8;
                session.writer = (datagrams.createWritable ? datagrams.createWritable() : datagrams.writable).getWriter();
                var next = function (read) {
                  if (read.done) return end();
                  reader.read().then(next, end);
                  onDatagram(new Int8Array(read.value.buffer, read.value.byteOffset, read.value.length));
                };
                reader.read().then(next, end);
              });
            }).then(null, end);
            return session;
            """)
    private static native JSObject open(String url, JSArray<Int8Array> hashes, OnDatagram onDatagram, OnEnd onEnd);

    @JSBody(
            params = {"session", "bytes"},
            script = """
            if (session.writer && session.writer.desiredSize > 0) session.writer.write(bytes).then(null, function () {});
            """)
    private static native void write(JSObject session, Int8Array bytes);

    @JSBody(params = "session", script = "session.closed = true; if (session.transport) session.transport.close();")
    private static native void shut(JSObject session);

    @Override
    public boolean isReliable() {
        return false;
    }

    @Override
    public void send(byte[] bytes, int length, boolean reliable) {
        if (!closed) {
            write(session, Int8Array.copyFromJavaArray(Arrays.copyOf(bytes, length)));
        }
    }

    @Override
    public @Nullable Packet poll() {
        return inbox.poll();
    }

    @Override
    public boolean isOpen() {
        return !closed;
    }

    @Override
    public void close(String reason) {
        closed = true;
        shut(session);
    }
}
