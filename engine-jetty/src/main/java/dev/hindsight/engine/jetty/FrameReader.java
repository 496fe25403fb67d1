package dev.hindsight.engine.jetty;

import dev.hindsight.engine.net.link.TokenBucket;
import java.util.Arrays;
import org.eclipse.jetty.websocket.core.Frame;
import org.eclipse.jetty.websocket.core.OpCode;
import org.jspecify.annotations.Nullable;

/** Joins a client's frames into messages, within the limits on their rate and size. */
final class FrameReader {
    private static final byte[] NOTHING = new byte[0];

    private final TokenBucket frames =
            new TokenBucket(SocketLimits.FRAME_BURST, 1000.0 / SocketLimits.FRAMES_PER_SECOND);
    private final TokenBucket pings = new TokenBucket(SocketLimits.PING_BURST, 1000.0 / SocketLimits.PINGS_PER_SECOND);
    private byte[] unfinished = NOTHING;

    /** Counts a frame of any kind. False when the client sends too many. */
    boolean count(Frame frame, double nowMs) {
        return frames.take(nowMs) && (frame.getOpCode() != OpCode.PING || pings.take(nowMs));
    }

    boolean hasSpaceFor(Frame frame) {
        return unfinished.length + frame.getPayloadLength() <= SocketLimits.MESSAGE_BYTES;
    }

    /** The message that this frame ends, or null when more is to come. */
    byte @Nullable [] append(Frame frame) {
        byte[] joined = join(unfinished, frame);
        unfinished = frame.isFin() ? NOTHING : joined;
        return frame.isFin() ? joined : null;
    }

    /** A copy, since Jetty reuses the frame's buffer. */
    static byte[] payloadOf(Frame frame) {
        return join(NOTHING, frame);
    }

    private static byte[] join(byte[] start, Frame frame) {
        byte[] joined = Arrays.copyOf(start, start.length + frame.getPayloadLength());
        if (frame.hasPayload()) {
            frame.getPayload().get(frame.getPayload().position(), joined, start.length, frame.getPayloadLength());
        }
        return joined;
    }
}
