package dev.hindsight.engine.wire;

import java.util.List;

/**
 * A stream that is either written or read, so that one function can state a message's layout for both. Each call takes
 * the value to write, which a reader ignores, and returns the value.
 */
public abstract class Bits {
    /** With the bits of an unfinished byte, this many fit in an int. */
    static final int MAX_BITS_AT_ONCE = 24;

    public abstract boolean isReading();

    /** The low {@code count} bits, at most 32. */
    public abstract int bits(int value, int count);

    /** An Exp-Golomb code: small numbers are short, and those below 2 to the {@code order} take order + 1 bits. */
    public abstract int golomb(int value, int order);

    public boolean flag(boolean value) {
        return bits(value ? 1 : 0, 1) == 1;
    }

    /** A Golomb code of 0, -1, 1, -2 and so on. */
    public int signed(int value, int order) {
        int folded = golomb((value << 1) ^ (value >> 31), order);
        return (folded >>> 1) ^ -(folded & 1);
    }

    public int ranged(int value, int min, int max) {
        return checked(min + bits(value - min, 32 - Integer.numberOfLeadingZeros(max - min)), min, max);
    }

    /** From 0 to max, and mostly small. */
    public int count(int value, int order, int max) {
        return checked(golomb(value, order), 0, max);
    }

    public <E extends Enum<E>> E choice(E value, List<E> values) {
        return values.get(count(value.ordinal(), 0, values.size() - 1));
    }

    /** The low bits of a tick. The reader takes the tick nearest to one that it knows, so wrapping changes nothing. */
    public int shortTick(int tick, int count, int nearTick) {
        int low = bits(tick, count);
        return isReading() ? nearTick + (((low - nearTick) << (32 - count)) >> (32 - count)) : tick;
    }

    /** A count, padding to the next whole byte, and the bytes. */
    public abstract byte[] bytes(byte[] value, int maxLength);

    /** At most this many UTF-16 units. */
    public String text(String value, int maxLength) {
        int length = count(value.length(), 3, maxLength);
        StringBuilder result = new StringBuilder();
        for (int index = 0; index < length; index++) {
            result.append((char) count(isReading() ? 0 : value.charAt(index), 7, Character.MAX_VALUE));
        }
        return result.toString();
    }

    static int checked(int value, int min, int max) {
        if (value < min || value > max) {
            throw new MalformedException("a value is out of range");
        }
        return value;
    }
}
