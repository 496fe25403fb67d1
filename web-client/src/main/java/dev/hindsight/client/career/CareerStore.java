package dev.hindsight.client.career;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;

/**
 * Keeps the latest matches under a key each, and the sum of the older ones under one more. Storage has no locks, so the
 * sum names the last match that it holds, and a match is removed only once a stored sum is seen to hold it. Two tabs
 * that write a sum at once then lose nothing, whichever of them is last.
 */
public final class CareerStore {
    static final int MATCHES_KEPT_APART = 30;

    private static final String MATCH = "hindsight.career.match.";
    private static final String SUM = "hindsight.career.sum.";

    /** The whole career, and how many entries it leaves out for being damaged or of a newer version. */
    public record Summary(Career career, int unreadable) {}

    /** All that is stored, as read at one moment. */
    private final class Contents {
        final Map<String, Career> matches = new LinkedHashMap<>();
        final Career sum;
        final String sumKey;
        int unreadable;

        /** The sum is read last, so that it holds any match which another tab has just removed. */
        Contents() {
            for (String key : storage.keys()) {
                String text = key.startsWith(MATCH) ? storage.read(key) : "";
                Career match = Career.parse(text);
                if (match != null) {
                    matches.put(key, match);
                } else if (!text.isEmpty()) {
                    unreadable++;
                }
            }
            int slot = 0;
            String text = storage.read(SUM + slot);
            while (!text.isEmpty() && Career.parse(text) == null) {
                text = storage.read(SUM + ++slot);
            }
            unreadable += slot;
            sumKey = SUM + slot;
            sum = Objects.requireNonNullElse(Career.parse(text), new Career());
        }

        /** The sum, with the matches after it up to this one. */
        Career through(int lastOrder) {
            Career career = new Career();
            career.add(sum);
            for (Career match : matches.values()) {
                if (match.order > sum.order && match.order <= lastOrder) {
                    career.add(match);
                }
            }
            return career;
        }
    }

    private final Storage storage;
    private boolean refused;

    public CareerStore(Storage storage) {
        this.storage = storage;
    }

    public Summary load() {
        Contents contents = new Contents();
        return new Summary(contents.through(Integer.MAX_VALUE), contents.unreadable);
    }

    /** Whether the browser would not store the last match. */
    public boolean wasRefused() {
        return refused;
    }

    /** Does nothing if a match is stored under this id already. */
    void record(String id, Career match) {
        if (!storage.read(MATCH + id).isEmpty()) {
            return;
        }
        Contents contents = new Contents();
        contents.matches.forEach((key, old) -> {
            if (old.order <= contents.sum.order) {
                storage.remove(key);
            }
        });
        match.order = contents.through(Integer.MAX_VALUE).order + 1;
        refused = !storage.write(MATCH + id, match.toText());
        Career older = contents.through(match.order - MATCHES_KEPT_APART);
        if (older.order > contents.sum.order) {
            storage.write(contents.sumKey, older.toText());
        }
    }
}
