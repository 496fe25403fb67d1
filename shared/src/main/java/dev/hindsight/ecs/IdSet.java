package dev.hindsight.ecs;

/** A set of entity ids that is walked in rising order, which makes every system's order the same everywhere. */
public final class IdSet {
    private final int[] words;

    public IdSet(int capacity) {
        words = new int[(capacity + 31) >> 5];
    }

    public boolean has(int id) {
        return id >= 0 && (id >> 5) < words.length && (words[id >> 5] & (1 << id)) != 0;
    }

    public void add(int id) {
        words[id >> 5] |= 1 << id;
    }

    public void remove(int id) {
        words[id >> 5] &= ~(1 << id);
    }

    /** The least member that is at least this, or {@link Ids#NONE}. */
    public int from(int id) {
        int mask = -1 << id;
        for (int word = id >> 5; word < words.length; word++) {
            int bits = words[word] & mask;
            if (bits != 0) {
                return (word << 5) + Integer.numberOfTrailingZeros(bits);
            }
            mask = -1;
        }
        return Ids.NONE;
    }
}
