package dev.hindsight.engine.replay;

import java.util.Arrays;

/** The bytes of a file or a reel, cut into chunks whose checksums hold. */
final class Chunks {
    static final int NONE = -1;

    private byte[] bytes;
    private int length;
    private int scanned;
    private int formatVersion;

    Chunks(byte[] bytes) {
        this.bytes = bytes;
        length = bytes.length;
    }

    void append(byte[] piece) {
        if (piece.length > Format.MAX_CHUNK_BYTES - length) {
            throw ReplayException.damaged("a reel has no end");
        }
        if (length + piece.length > bytes.length) {
            bytes = Arrays.copyOf(bytes, 2 * (length + piece.length));
        }
        System.arraycopy(piece, 0, bytes, length, piece.length);
        length += piece.length;
    }

    /** Where the next chunk starts; {@link #NONE} if not all of it is here. */
    int next() {
        if (formatVersion == 0 && length > Format.MAGIC.length()) {
            readPreamble();
        }
        if (formatVersion == 0 || !hasWholeChunk()) {
            return NONE;
        }
        int start = scanned;
        int end = chunkEnd(start);
        if (Format.checksum(bytes, start, end) != ((bytes[end] & 0xFF) | (bytes[end + 1] & 0xFF) << 8)) {
            throw ReplayException.damaged("the checksum at byte " + end + " is wrong");
        }
        scanned = end + Format.CHECKSUM_BYTES;
        return start;
    }

    int kind(int start) {
        return bytes[start];
    }

    ByteSource body(int start) {
        ByteSource head = new ByteSource(bytes, start + 1, length);
        int size = head.unsigned();
        return new ByteSource(bytes, head.position(), head.position() + size);
    }

    /** Zero until the preamble is here. */
    int formatVersion() {
        return formatVersion;
    }

    private void readPreamble() {
        for (; scanned < Format.MAGIC.length(); scanned++) {
            if (bytes[scanned] != Format.MAGIC.charAt(scanned)) {
                throw ReplayException.notAReplay();
            }
        }
        formatVersion = bytes[scanned++] & 0xFF;
        if (formatVersion > Format.VERSION) {
            throw new ReplayException(
                    "The replay has format " + formatVersion + ", from a newer Hindsight. Upgrade to play it.");
        }
    }

    private boolean hasWholeChunk() {
        int lastOfLength = scanned + 1;
        while (lastOfLength < length && bytes[lastOfLength] < 0) {
            lastOfLength++;
        }
        // A crash can leave zeros where the rest of the file would have been.
        return lastOfLength < length && !isZeroToTheEnd() && chunkEnd(scanned) + Format.CHECKSUM_BYTES <= length;
    }

    private boolean isZeroToTheEnd() {
        int at = scanned;
        while (at < length && bytes[at] == 0) {
            at++;
        }
        return at == length;
    }

    private int chunkEnd(int start) {
        ByteSource head = new ByteSource(bytes, start + 1, length);
        int size = head.upTo(Format.MAX_CHUNK_BYTES);
        return head.position() + size;
    }
}
