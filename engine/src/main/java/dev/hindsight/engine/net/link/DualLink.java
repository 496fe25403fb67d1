package dev.hindsight.engine.net.link;

import dev.hindsight.engine.wire.BitWriter;
import dev.hindsight.engine.wire.MessageKind;
import java.util.Arrays;
import java.util.function.DoubleSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A WebSocket and a datagram path as one link. Both ends run it. The WebSocket owns the connection, and carries
 * everything until datagrams have worked in both directions, and again whenever they stop.
 *
 * <p>An end sends game messages as datagrams only while it hears its peer, so each of them also says "I hear you".
 * Otherwise it sends probes, which say whether it does.
 */
public final class DualLink implements Link {
    /** With a round trip on top, a dead path is left within a second, before a waiting press is too old to run. */
    private static final double SILENCE_MS = 400;

    private static final double PROBE_EVERY_MS = 100;

    private static final byte[] HEARING = probe(true);
    private static final byte[] DEAF = probe(false);

    private final Link webSocket;
    private final DoubleSupplier clockMs;
    private @Nullable Link datagrams;
    private double heardMs = Double.NEGATIVE_INFINITY;
    private double sentMs = Double.NEGATIVE_INFINITY;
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
            sentMs = clockMs.getAsDouble();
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
            peerHears = !Arrays.equals(packet.bytes, DEAF);
            if (peerHears && !Arrays.equals(packet.bytes, HEARING)) {
                return packet;
            }
        }
        choosePath(path);
        return null;
    }

    private void choosePath(Link path) {
        double nowMs = clockMs.getAsDouble();
        boolean hearing = path.isOpen() && nowMs - heardMs < SILENCE_MS;
        boolean wasInUse = inUse;
        inUse = hearing && peerHears;
        if (path.isOpen() && (nowMs - sentMs >= PROBE_EVERY_MS || inUse != wasInUse)) {
            byte[] probe = hearing ? HEARING : DEAF;
            path.send(probe, probe.length, false);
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

    private static byte[] probe(boolean hearing) {
        BitWriter out = MessageKind.PATH_PROBE.start(new BitWriter());
        out.flag(hearing);
        return out.toBytes();
    }
}
