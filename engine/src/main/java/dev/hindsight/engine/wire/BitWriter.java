package dev.hindsight.engine.wire;

import java.util.Arrays;

/** Writes bits, lowest first, into a buffer that is reused. */
public final class BitWriter extends Bits {
    /** Space for one more write, and for a read of two bytes from the unfinished one after it. */
    private static final int SLACK_BYTES = 6;

    private byte[] buffer = new byte[256];
    private int fullBytes;
    private int pending;
    private int pendingBits;

    public BitWriter reset() {
        fullBytes = 0;
        pending = 0;
        pendingBits = 0;
        return this;
    }

    @Override
    public boolean isReading() {
        return false;
    }

    @Override
    public int bits(int value, int count) {
        if (count > MAX_BITS_AT_ONCE) {
            return bits(value, 16) | (bits(value >>> 16, count - 16) << 16);
        }
        makeRoom(0);
        int low = value & ((1 << count) - 1);
        int all = pending | (low << pendingBits);
        int allBits = pendingBits + count;
        // Storing every byte that may be full is quicker than a loop whose length cannot be foreseen.
        buffer[fullBytes] = (byte) all;
        buffer[fullBytes + 1] = (byte) (all >>> 8);
        buffer[fullBytes + 2] = (byte) (all >>> 16);
        fullBytes += allBits >> 3;
        pending = all >>> (allBits & ~7);
        pendingBits = allBits & 7;
        return low;
    }

    @Override
    public int golomb(int value, int order) {
        int high = (value >>> order) + 1;
        int extra = high == 0 ? 32 : 31 - Integer.numberOfLeadingZeros(high);
        if (2 * extra + order < MAX_BITS_AT_ONCE) {
            // The same four parts as below, in one write.
            int rest = (high - (1 << extra)) | (value << extra);
            bits((rest << 1 | 1) << extra, 2 * extra + 1 + order);
        } else {
            bits(0, extra);
            bits(1, 1);
            bits(high, extra);
            bits(value, order);
        }
        return value;
    }

    /** Copies another writer's bits from {@code from} to {@code end - 1}. */
    public void append(BitWriter other, int from, int end) {
        byte[] source = other.buffer();
        int at = Math.min(from + (-pendingBits & 7), end);
        bits(byteAt(source, from), at - from);
        int wholeBytes = (end - at) >> 3;
        makeRoom(wholeBytes);
        for (int index = 0; index < wholeBytes; index++) {
            buffer[fullBytes + index] = (byte) byteAt(source, at + 8 * index);
        }
        fullBytes += wholeBytes;
        bits(byteAt(source, at + 8 * wholeBytes), (end - at) & 7);
    }

    /** Its low eight bits count. */
    private static int byteAt(byte[] source, int bit) {
        return ((source[bit >> 3] & 255) | (source[(bit >> 3) + 1] << 8)) >> (bit & 7);
    }

    public int bitCount() {
        return 8 * fullBytes + pendingBits;
    }

    /** The buffer, of which {@link #length()} bytes count. It is valid until the next write. */
    public byte[] buffer() {
        buffer[fullBytes] = (byte) pending;
        return buffer;
    }

    public int length() {
        return fullBytes + (pendingBits > 0 ? 1 : 0);
    }

    public byte[] toBytes() {
        return Arrays.copyOf(buffer(), length());
    }

    @Override
    public byte[] bytes(byte[] value, int maxLength) {
        count(value.length, 3, maxLength);
        bits(0, -pendingBits & 7);
        makeRoom(value.length);
        System.arraycopy(value, 0, buffer, fullBytes, value.length);
        fullBytes += value.length;
        return value;
    }

    private void makeRoom(int bytes) {
        if (fullBytes + bytes + SLACK_BYTES > buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * (fullBytes + bytes + SLACK_BYTES));
        }
    }
}
