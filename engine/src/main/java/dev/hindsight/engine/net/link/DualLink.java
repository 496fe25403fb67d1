package dev.hindsight.engine.net.link;

import dev.hindsight.engine.math.Numbers;
import dev.hindsight.engine.wire.BitReader;
import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MalformedException;
import dev.hindsight.engine.wire.MessageKind;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A WebSocket and a datagram path as one link. Both ends run it. The WebSocket owns the connection, and carries
 * everything until datagrams have worked in both directions, and again whenever they stop.
 *
 * <p>An end sends game messages as datagrams only while it hears its peer, so each of them also says "I hear you".
 * It also sends probes,
 * which say whether it does, and which echo the peer's. So a path that works but is stuck behind a queue is left too.
 */
public final class DualLink implements Link {
    /** With a round trip on top, a dead path is left within a second, before a waiting press is too old to run. */
    private static final double SILENCE_MS = 400;

    private static final double PROBE_EVERY_MS = 100;
    private static final double PROBE_IN_USE_EVERY_MS = 200;

    /** How old its newest echoed probe may be, for an end to move to the path, and to stay on it. */
    private static final double ECHO_TO_ENTER_MS = 700;

    private static final double ECHO_TO_STAY_MS = 1200;

    private static final int REMEMBERED_PROBES = 32;

    private final Link webSocket;
    private final DoubleSupplier clockMs;
    private @Nullable Link datagrams;
    private double heardMs = Double.NEGATIVE_INFINITY;
    private double sentMs = Double.NEGATIVE_INFINITY;
    private final double[] probeMs = new double[REMEMBERED_PROBES];
    private final BitWriter out = new BitWriter();
    private final BitReader in = new BitReader();

    /** The numbers of the newest probe sent and received. They count from 1. */
    private int probes;

    private int peerProbes;
    private double echoedMs = Double.NEGATIVE_INFINITY;
    private boolean peerHears;
    private boolean inUse;

    /** The clock is the one that stamps the packets of both links. */
    public DualLink(Link webSocket, DoubleSupplier clockMs) {
        this.webSocket = webSocket;
        this.clockMs = clockMs;
    }

    /** Starts to probe a path, in place of any earlier one, which is closed. */
    public void attach(Link path) {
        if (datagrams != null) {
            datagrams.close("replaced");
        }
        datagrams = path;
        peerProbes = 0;
        echoedMs = Double.NEGATIVE_INFINITY;
        heardMs = Double.NEGATIVE_INFINITY;
        sentMs = Double.NEGATIVE_INFINITY;
    }

    public boolean usesDatagrams() {
        return inUse;
    }

    @Override
    public boolean isReliable() {
        return !inUse;
    }

    @Override
    public void send(byte[] bytes, int length, boolean reliable) {
        if (inUse && datagrams != null && !reliable && length <= MAX_DATAGRAM_BYTES) {
            datagrams.send(bytes, length, false);
        } else {
            webSocket.send(bytes, length, true);
        }
    }

    @Override
    public @Nullable Packet poll() {
        Packet packet = webSocket.poll();
        return packet != null || datagrams == null ? packet : pollDatagrams(datagrams);
    }

    private @Nullable Packet pollDatagrams(Link path) {
        for (Packet packet = path.poll(); packet != null; packet = path.poll()) {
            heardMs = packet.arrivedMs;
            if (!readProbe(packet.bytes)) {
                peerHears = true;
                return packet;
            }
        }
        choosePath(path);
        return null;
    }

    private void choosePath(Link path) {
        double nowMs = clockMs.getAsDouble();
        boolean hearing = path.isOpen()
                && nowMs - heardMs < SILENCE_MS
                && nowMs - echoedMs < (inUse ? ECHO_TO_STAY_MS : ECHO_TO_ENTER_MS);
        boolean wasInUse = inUse;
        inUse = hearing && peerHears;
        if (path.isOpen()
                && (nowMs - sentMs >= (inUse ? PROBE_IN_USE_EVERY_MS : PROBE_EVERY_MS) || inUse != wasInUse)) {
            MessageKind.PATH_PROBE.start(out).flag(hearing);
            out.bits(++probes, 32);
            out.bits(peerProbes, 32);
            probeMs[probes % REMEMBERED_PROBES] = nowMs;
            path.send(out.buffer(), out.length(), false);
            sentMs = nowMs;
        }
    }

    @Override
    public boolean isCongested() {
        return (inUse && datagrams != null) ? datagrams.isCongested() : webSocket.isCongested();
    }

    @Override
    public boolean isReliableChannelCongested() {
        return webSocket.isCongested();
    }

    @Override
    public boolean isOpen() {
        return webSocket.isOpen();
    }

    @Override
    public void close(String reason) {
        webSocket.close(reason);
        if (datagrams != null) {
            datagrams.close(reason);
        }
    }

    /** Returns false for any other message, and for a malformed one, which is for the link's owner to refuse. */
    private boolean readProbe(byte[] bytes) {
        try {
            if (MessageKind.read(in.reset(bytes)) != MessageKind.PATH_PROBE) {
                return false;
            }
            peerHears = in.flag(false);
            peerProbes = Math.max(peerProbes, in.bits(0, 32));
            int echo = in.bits(0, 32);
            if (echo > Math.max(probes - REMEMBERED_PROBES, 0) && echo <= probes) {
                echoedMs = Numbers.max(echoedMs, probeMs[echo % REMEMBERED_PROBES]);
            }
            return true;
        } catch (MalformedException malformed) {
            return false;
        }
    }
}
