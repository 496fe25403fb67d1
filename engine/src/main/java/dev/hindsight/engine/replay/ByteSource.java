package dev.hindsight.engine.replay;

import dev.hindsight.engine.ecs.ComponentSet;
import java.util.Arrays;

/** Reads what {@link ByteSink} wrote. A length is checked against what is left before anything is allocated. */
final class ByteSource {
    private final byte[] bytes;
    private final int end;
    private int position;

    ByteSource(byte[] bytes, int from, int end) {
        this.bytes = bytes;
        this.position = from;
        this.end = end;
    }

    int position() {
        return position;
    }

    boolean hasMore() {
        return position < end;
    }

    int unsigned() {
        int value = 0;
        for (int shift = 0; shift < 35 && hasMore(); shift += 7) {
            int next = bytes[position++];
            value |= (next & 0x7F) << shift;
            if (next >= 0) {
                return value;
            }
        }
        throw ReplayException.damaged("a number has no end");
    }

    /** Reads what {@link ByteSink#set} wrote. Each member is below the limit. */
    void set(ComponentSet members, int limit) {
        members.clear();
        for (int from = 0; hasMore() && from <= Format.MAX_COMPONENTS; from += 7) {
            int next = bytes[position++];
            for (int rest = next & 0x7F; rest != 0; rest &= rest - 1) {
                int member = from + Integer.numberOfTrailingZeros(rest);
                if (member >= limit) {
                    throw ReplayException.damaged("a tick names a component that the file does not list");
                }
                members.add(member);
            }
            if (next >= 0) {
                return;
            }
        }
        throw ReplayException.damaged("a number has no end");
    }

    int signed() {
        int folded = unsigned();
        return (folded >>> 1) ^ -(folded & 1);
    }

    int upTo(int max) {
        int value = unsigned();
        if (value < 0 || value > max) {
            throw ReplayException.damaged("a number is out of range");
        }
        return value;
    }

    byte[] bytes() {
        int length = upTo(Format.MAX_CHUNK_BYTES);
        if (length > end - position) {
            throw ReplayException.damaged("a number is out of range");
        }
        position += length;
        return Arrays.copyOfRange(bytes, position - length, position);
    }

    String text() {
        StringBuilder text = new StringBuilder();
        for (int left = upTo(Format.MAX_TEXT); left > 0; left--) {
            text.append((char) upTo(Character.MAX_VALUE));
        }
        return text.toString();
    }
}
