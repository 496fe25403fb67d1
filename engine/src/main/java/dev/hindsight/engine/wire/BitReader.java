package dev.hindsight.engine.wire;

import java.util.Arrays;

/** Reads what a {@link BitWriter} wrote, and never past the end. */
public final class BitReader extends Bits {
    private byte[] buffer = new byte[0];
    private int next;
    private int end;
    private int pending;
    private int pendingBits;

    public BitReader reset(byte[] bytes) {
        return reset(bytes, 0, bytes.length);
    }

    public BitReader reset(byte[] bytes, int from, int end) {
        buffer = bytes;
        next = from;
        this.end = end;
        pending = 0;
        pendingBits = 0;
        return this;
    }

    @Override
    public boolean isReading() {
        return true;
    }

    @Override
    public int bits(int ignored, int count) {
        if (count > MAX_BITS_AT_ONCE) {
            return bits(0, 16) | (bits(0, count - 16) << 16);
        }
        for (; pendingBits < count; pendingBits += 8) {
            require(1);
            pending |= (buffer[next++] & 0xFF) << pendingBits;
        }
        int value = pending & ((1 << count) - 1);
        pending >>>= count;
        pendingBits -= count;
        return value;
    }

    @Override
    public int golomb(int ignored, int order) {
        int extra = 0;
        while (bits(0, 1) == 0) {
            checked(++extra + order, 0, 32);
        }
        int high = (extra == 32 ? 0 : 1 << extra) | bits(0, extra);
        return ((high - 1) << order) | bits(0, order);
    }

    @Override
    public byte[] bytes(byte[] ignored, int maxLength) {
        int length = count(0, 3, maxLength);
        bits(0, pendingBits);
        require(length);
        next += length;
        return Arrays.copyOfRange(buffer, next - length, next);
    }

    /** Throws if more than the padding of the last byte is left. */
    public void expectEnd() {
        if (next < end) {
            throw new MalformedException("the message goes on past its end");
        }
    }

    private void require(int bytes) {
        if (bytes > end - next) {
            throw new MalformedException("the data ends too soon");
        }
    }
}
