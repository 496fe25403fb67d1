package dev.hindsight.engine.ecs;

/** A set of entity ids that is walked in rising order, which makes every system's order the same everywhere. */
public final class IdSet {
    private final int[] words;

    /** All words from this one on are empty. Most systems have nothing to work on in most ticks, and find that out here. */
    private int endWord;

    /** So are all before this one. */
    private int firstWord;

    public IdSet(int capacity) {
        words = new int[(capacity + 31) >> 5];
    }

    public boolean has(int id) {
        return id >= 0 && (id >> 5) < endWord && (words[id >> 5] & (1 << id)) != 0;
    }

    public void add(int id) {
        words[id >> 5] |= 1 << id;
        firstWord = endWord == 0 ? id >> 5 : Math.min(firstWord, id >> 5);
        endWord = Math.max(endWord, (id >> 5) + 1);
    }

    public void remove(int id) {
        words[id >> 5] &= ~(1 << id);
        while (endWord > 0 && words[endWord - 1] == 0) {
            endWord--;
        }
        while (firstWord < endWord && words[firstWord] == 0) {
            firstWord++;
        }
    }

    public void clear() {
        while (endWord > 0) {
            words[--endWord] = 0;
        }
    }

    /** The least member that is at least this, or {@link Ids#NONE}. */
    public int from(int id) {
        int start = Math.max(id, firstWord << 5);
        int mask = -1 << start;
        for (int word = start >> 5; word < endWord; word++) {
            int bits = words[word] & mask;
            if (bits != 0) {
                return (word << 5) + Integer.numberOfTrailingZeros(bits);
            }
            mask = -1;
        }
        return Ids.NONE;
    }
}
