package dev.hindsight.level.format;

import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import java.util.Arrays;

/**
 * Shrinks a map's text for the wire, by copying runs that have occurred before. The JDK's deflate would do a little better,
 * but would add more to the client's download than it saves.
 *
 * <pre>
 * packed = length (count literal* [length distance])*     numbers in groups of 7 bits, lowest first
 * </pre>
 */
public final class MapPacking {
    private static final int SHORTEST_COPY = 5;
    private static final int WINDOW = 1 << 16;
    private static final int MOST_CANDIDATES = 24;

    private byte[] bytes;
    private int at;

    private MapPacking(byte[] bytes) {
        this.bytes = bytes;
    }

    public static byte[] pack(byte[] text) {
        MapPacking out = new MapPacking(new byte[64]);
        out.putNumber(text.length);
        // Earlier places with the same first bytes, newest first. A place is stored plus one, so that 0 is none.
        int[] newest = new int[WINDOW];
        int[] earlier = new int[WINDOW];
        int written = 0;
        for (int here = 0; here + SHORTEST_COPY <= text.length; here++) {
            int hash = hashAt(text, here);
            int longest = 0;
            int distance = 0;
            int from = newest[hash] - 1;
            for (int tries = 0;
                    here >= written && tries < MOST_CANDIDATES && from >= 0 && here - from < WINDOW;
                    tries++) {
                int length = 0;
                while (here + length < text.length && text[from + length] == text[here + length]) {
                    length++;
                }
                if (length > longest) {
                    longest = length;
                    distance = here - from;
                }
                from = earlier[from % WINDOW] - 1;
            }
            earlier[here % WINDOW] = newest[hash];
            newest[hash] = here + 1;
            if (longest >= SHORTEST_COPY) {
                out.putLiterals(text, written, here);
                out.putNumber(longest);
                out.putNumber(distance);
                written = here + longest;
            }
        }
        out.putLiterals(text, written, text.length);
        return Arrays.copyOf(out.bytes, out.at);
    }

    public static byte[] unpack(byte[] packed) throws MapException {
        MapPacking in = new MapPacking(packed);
        byte[] text = new byte[in.takeNumber(0, MapLimits.FILE_BYTES)];
        int size = 0;
        while (size < text.length) {
            for (int count = in.takeNumber(0, text.length - size); count > 0; count--) {
                text[size++] = in.takeByte();
            }
            if (size < text.length) {
                int end = size + in.takeNumber(SHORTEST_COPY, text.length - size);
                for (int distance = in.takeNumber(1, size); size < end; size++) {
                    text[size] = text[size - distance];
                }
            }
        }
        return text;
    }

    private static int hashAt(byte[] text, int start) {
        int hash = 0;
        for (int i = 0; i < SHORTEST_COPY; i++) {
            hash = hash * 257 + text[start + i];
        }
        return (hash * 0x9E3779B1) >>> 16;
    }

    private void putLiterals(byte[] text, int from, int to) {
        putNumber(to - from);
        for (int i = from; i < to; i++) {
            putByte(text[i]);
        }
    }

    private void putNumber(int number) {
        int rest = number;
        for (; rest > 127; rest >>>= 7) {
            putByte(rest | 128);
        }
        putByte(rest);
    }

    private void putByte(int value) {
        if (at == bytes.length) {
            bytes = Arrays.copyOf(bytes, at * 2);
        }
        bytes[at++] = (byte) value;
    }

    private int takeNumber(int least, int most) throws MapException {
        int number = 0;
        int group = -1;
        for (int shift = 0; shift < 28 && group < 0; shift += 7) {
            group = takeByte();
            number |= (group & 127) << shift;
        }
        if (group < 0 || number < least || number > most) {
            throw damaged();
        }
        return number;
    }

    private byte takeByte() throws MapException {
        if (at == bytes.length) {
            throw damaged();
        }
        return bytes[at++];
    }

    private static MapException damaged() {
        return new MapException(0, "the packed map is damaged");
    }
}
