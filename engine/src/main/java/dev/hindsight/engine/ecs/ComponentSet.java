package dev.hindsight.engine.ecs;

/** A set of a schema's components, by index. It is a row of ints and not a long, which is slow in JavaScript. */
public final class ComponentSet {
    public static final int END = -1;

    private final int[] words;

    public ComponentSet(int capacity) {
        words = new int[wordsFor(capacity)];
    }

    static int wordsFor(int capacity) {
        return Math.max((capacity + 31) >> 5, 1);
    }

    public boolean has(int component) {
        return (words[component >> 5] & (1 << component)) != 0;
    }

    public void add(int component) {
        words[component >> 5] |= 1 << component;
    }

    public void remove(int component) {
        words[component >> 5] &= ~(1 << component);
    }

    public void clear() {
        for (int word = 0; word < words.length; word++) {
            words[word] = 0;
        }
    }

    public void copyFrom(ComponentSet other) {
        load(other.words, 0);
    }

    /** Keeps only what the other set has too. */
    public void retain(ComponentSet other) {
        for (int word = 0; word < words.length; word++) {
            words[word] &= other.words[word];
        }
    }

    public boolean isSameAs(ComponentSet other) {
        return matches(other.words, 0);
    }

    public boolean isEmpty() {
        return first() == END;
    }

    public int size() {
        int size = 0;
        for (int word : words) {
            size += Integer.bitCount(word);
        }
        return size;
    }

    /** The lowest member, or {@link #END}. */
    public int first() {
        return next(-1);
    }

    public int next(int after) {
        return next(words, 0, words.length, after);
    }

    /** The same, for a set that lies in a larger array. */
    static int next(int[] data, int at, int length, int after) {
        int from = -1 << (after + 1);
        for (int word = (after + 1) >> 5; word < length; word++) {
            int bits = data[at + word] & from;
            if (bits != 0) {
                return (word << 5) + Integer.numberOfTrailingZeros(bits);
            }
            from = -1;
        }
        return END;
    }

    void load(int[] data, int at) {
        for (int word = 0; word < words.length; word++) {
            words[word] = data[at + word];
        }
    }

    void store(int[] data, int at) {
        for (int word = 0; word < words.length; word++) {
            data[at + word] = words[word];
        }
    }

    private boolean matches(int[] data, int at) {
        for (int word = 0; word < words.length; word++) {
            if (words[word] != data[at + word]) {
                return false;
            }
        }
        return true;
    }
}
