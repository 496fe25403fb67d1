package dev.hindsight.engine.replay;

/** The constants of the file format. Released files depend on every one of them. */
public final class Format {
    public static final int VERSION = 1;
    public static final String EXTENSION = ".hsreplay";
    /** A reader refuses a larger file. */
    public static final int MAX_FILE_BYTES = 256 << 20;

    public static final String MAGIC = "HSREPLAY";
    public static final int CHECKSUM_BYTES = 2;
    static final int MAX_CHUNK_BYTES = 32 << 20;
    static final int MAX_TEXT = 256;
    static final int MAX_COMPONENTS = 256;
    static final int MAX_FIELDS = 32;
    static final int MAX_CHOICES = 1024;
    static final int MAX_ENTITIES = 1024;
    public static final int SEATS = 12;
    /** Bounds the work of a seek. */
    static final int MAX_TICKS_BETWEEN_KEYS = 1024;

    static final int FIELDS = 'F';
    static final int MAP = 'M';
    static final int MAP_RULES = 'R';
    static final int NAMES = 'N';
    static final int KEY = 'K';
    static final int DELTA = 'D';
    static final int MARKER = 'X';
    static final int END = 'E';

    private static final int FNV_BASIS = 0x811C9DC5;
    private static final int FNV_PRIME = 0x01000193;

    private Format() {}

    public static byte[] preamble() {
        byte[] bytes = new byte[MAGIC.length() + 1];
        for (int index = 0; index < MAGIC.length(); index++) {
            bytes[index] = (byte) MAGIC.charAt(index);
        }
        bytes[MAGIC.length()] = VERSION;
        return bytes;
    }

    public static boolean startsLikeAReplay(byte[] file) {
        for (int index = 0; index < MAGIC.length(); index++) {
            if (index == file.length || file[index] != MAGIC.charAt(index)) {
                return false;
            }
        }
        return true;
    }

    /** 32-bit FNV-1a, folded to 16 bits. */
    public static int checksum(byte[] bytes, int from, int end) {
        return fold(hash(FNV_BASIS, bytes, from, end));
    }

    /** Of two arrays, as if they were one. */
    static int checksum(byte[] first, byte[] second) {
        return fold(hash(hash(FNV_BASIS, first, 0, first.length), second, 0, second.length));
    }

    private static int hash(int soFar, byte[] bytes, int from, int end) {
        int hash = soFar;
        for (int at = from; at < end; at++) {
            hash = (hash ^ (bytes[at] & 0xFF)) * FNV_PRIME;
        }
        return hash;
    }

    private static int fold(int hash) {
        return (hash ^ (hash >>> 16)) & 0xFFFF;
    }
}
