package dev.hindsight.server.http;

import java.nio.ByteBuffer;
import java.util.function.Predicate;

/**
 * Picks the commonest thing out of a WebSocket's incoming bytes: a short binary message in one frame, as every input is. It
 * judges nothing else. All that it leaves is for Jetty to parse, answer or refuse.
 */
final class InputSieve {
    private static final int FINAL_FRAGMENT = 0x80;
    private static final byte WHOLE_BINARY = (byte) 0x82;
    private static final int MASKED = 0x80;
    private static final int MASK_BYTES = 4;
    /** In a frame's length byte, this says that the next two bytes hold the length. */
    private static final int LENGTH_FOLLOWS = 126;

    private static final int SHORT_HEADER_BYTES = 2 + MASK_BYTES;

    private boolean inStep = true;

    /** False for good once Jetty was left inside a message, since the next bytes may then only look like a frame. */
    boolean isInStep() {
        return inStep;
    }

    /** Offers the taker the messages at the front, and moves past those that it takes. */
    void sift(ByteBuffer bytes, Predicate<byte[]> taker) {
        while (inStep && bytes.remaining() >= SHORT_HEADER_BYTES) {
            int at = bytes.position();
            int length = maskedLength(bytes, at);
            int end = at + SHORT_HEADER_BYTES + length;
            boolean plain = bytes.get(at) == WHOLE_BINARY && length < LENGTH_FOLLOWS && end <= bytes.limit();
            if (!plain || !taker.test(unmasked(bytes, at + SHORT_HEADER_BYTES, length))) {
                return;
            }
            bytes.position(end);
        }
    }

    /** Call it with all that Jetty is given. */
    void notePassedOn(ByteBuffer bytes) {
        int at = bytes.position();
        while (inStep && at + SHORT_HEADER_BYTES <= bytes.limit()) {
            int length = maskedLength(bytes, at);
            inStep = (bytes.get(at) & FINAL_FRAGMENT) != 0 && length <= LENGTH_FOLLOWS;
            at += SHORT_HEADER_BYTES + (length == LENGTH_FOLLOWS ? Character.BYTES + bytes.getChar(at + 2) : length);
        }
        inStep &= at == bytes.limit();
    }

    /** A client must mask its frames. One that is not masked seems too long to be of any kind that is handled here. */
    private static int maskedLength(ByteBuffer bytes, int frameAt) {
        return Byte.toUnsignedInt(bytes.get(frameAt + 1)) ^ MASKED;
    }

    private static byte[] unmasked(ByteBuffer bytes, int payloadAt, int length) {
        byte[] message = new byte[length];
        for (int index = 0; index < length; index++) {
            message[index] =
                    (byte) (bytes.get(payloadAt + index) ^ bytes.get(payloadAt - MASK_BYTES + index % MASK_BYTES));
        }
        return message;
    }
}
