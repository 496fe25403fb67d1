package dev.hindsight.level.check;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** Collects a map's warnings, up to a limit, and lists what is ignored once. */
public final class Warnings {
    private static final int MOST_IGNORED_CLASSES = 64;

    private final List<Warning> list = new ArrayList<>();
    private final List<String> ignoredClasses = new ArrayList<>();
    private int firstIgnoredLine;
    private int dropped;

    public void add(int line, String message) {
        if (!isFull()) {
            list.add(new Warning(line, message));
        } else {
            dropped++;
        }
    }

    /** For a fault that is the same wherever it occurs. It gets its first line. */
    public void addOnce(int line, String message) {
        for (Warning warning : list) {
            if (warning.message().equals(message)) {
                return;
            }
        }
        add(line, message);
    }

    public boolean isFull() {
        return list.size() >= MapLimits.WARNINGS;
    }

    public void ignore(int line, String className) {
        String name = printable(className);
        if (ignoredClasses.isEmpty()) {
            firstIgnoredLine = line;
        }
        if (ignoredClasses.size() < MOST_IGNORED_CLASSES && !ignoredClasses.contains(name)) {
            ignoredClasses.add(name);
        }
    }

    /** Whether a list can take one more of an entity; warns when it cannot. */
    public boolean hasRoom(List<?> taken, int limit, int line, String className) {
        if (taken.size() >= limit) {
            add(line, printable(className) + " is left out: a map holds " + limit + " of its kind");
        }
        return taken.size() < limit;
    }

    public List<Warning> finish() {
        if (dropped > 0) {
            list.add(new Warning(list.get(list.size() - 1).line(), dropped + " more warnings are not shown"));
        }
        if (!ignoredClasses.isEmpty()) {
            list.add(new Warning(firstIgnoredLine, "ignored entities: " + String.join(", ", ignoredClasses)));
        }
        return Collections.unmodifiableList(list);
    }

    /** A map's own text, made safe to put in a message. */
    public static String printable(String text) {
        StringBuilder safe = new StringBuilder();
        for (int i = 0; i < text.length() && i < 40; i++) {
            char letter = text.charAt(i);
            safe.append(letter >= ' ' && letter <= '~' ? letter : '?');
        }
        return safe.toString();
    }
}
