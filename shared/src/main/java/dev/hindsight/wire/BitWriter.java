package dev.hindsight.wire;

import java.util.Arrays;

/** Writes bits, lowest first, into a buffer that is reused. */
public final class BitWriter extends Bits {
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
        pending |= low << pendingBits;
        for (pendingBits += count; pendingBits >= 8; pendingBits -= 8) {
            buffer[fullBytes++] = (byte) pending;
            pending >>>= 8;
        }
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

    public void append(BitWriter other) {
        makeRoom(other.fullBytes);
        for (int index = 0; index < other.fullBytes; index++) {
            pending |= (other.buffer[index] & 255) << pendingBits;
            buffer[fullBytes++] = (byte) pending;
            pending >>>= 8;
        }
        bits(other.pending, other.pendingBits);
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

    /** Leaves space for one more int, and the unfinished byte after it. */
    private void makeRoom(int bytes) {
        if (fullBytes + bytes + 5 > buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * (fullBytes + bytes + 5));
        }
    }
}
