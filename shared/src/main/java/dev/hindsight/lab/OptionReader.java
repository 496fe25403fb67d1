package dev.hindsight.lab;

import dev.hindsight.engine.math.Decimals;
import dev.hindsight.engine.net.Mechanism;
import dev.hindsight.engine.net.Switches;
import dev.hindsight.room.protocol.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads options from text, and refuses a bad one with a sentence that names it and says what would do. */
public final class OptionReader {
    private static final int MAX_LENGTH = 200;

    private final Function<String, @Nullable String> lookup;

    public OptionReader(Function<String, @Nullable String> lookup) {
        this.lookup = lookup;
    }

    public @Nullable String text(String name) {
        String value = lookup.apply(name);
        return value == null ? null : value.trim();
    }

    public double number(String name, double usual, int min, int max) {
        String value = text(name);
        return value == null ? usual : parse(name, value, min, max);
    }

    public int whole(String name, int usual, int min, int max) {
        double value = number(name, usual, min, max);
        if (value != Math.floor(value)) {
            throw refusal(name, "a whole number from " + min + " to " + max);
        }
        return (int) value;
    }

    /** The first choice is the default. */
    public String choice(String name, List<String> choices) {
        return choice(name, choices, choices.get(0));
    }

    public String choice(String name, List<String> choices, String usual) {
        String value = text(name);
        if (value != null && !choices.contains(value)) {
            throw refusal(name, "one of " + String.join(", ", choices));
        }
        return value == null ? usual : value;
    }

    /** The parts between separators; none if the option is absent or empty. */
    public List<String> parts(String name, char separator) {
        String value = text(name);
        List<String> parts = new ArrayList<>();
        if (value != null && value.length() > MAX_LENGTH) {
            throw refusal(name, "at most " + MAX_LENGTH + " characters long");
        }
        for (int from = 0; value != null && !value.isEmpty() && from <= value.length(); ) {
            int end = value.indexOf(separator, from);
            end = end < 0 ? value.length() : end;
            parts.add(value.substring(from, end).trim());
            from = end + 1;
        }
        return parts;
    }

    /** Those of the known words that a list such as {@code rewind,bounds} names, in their known order. */
    public List<String> subset(String name, List<String> known) {
        List<String> named = parts(name, ',');
        if (!known.containsAll(named)) {
            throw refusal(name, "a list from " + String.join(", ", known));
        }
        List<String> subset = new ArrayList<>(known);
        subset.retainAll(named);
        return subset;
    }

    /** Sets the switches that a list names to off, and the rest to on. */
    public void mechanismsOff(String name, Switches switches) {
        List<String> off = subset(name, Mechanism.ids());
        for (Mechanism mechanism : Mechanism.values()) {
            switches.set(mechanism, !off.contains(mechanism.id));
        }
    }

    public double parse(String name, String value, int min, int max) {
        double number = Decimals.parse(value);
        if (Double.isNaN(number) || number < min || number > max) {
            throw refusal(name, "a number from " + min + " to " + max);
        }
        return number;
    }

    /** Reads the snapshot rate and the interpolation delay. */
    public void timing(String snapshotEvery, Switches switches) {
        switches.snapshotEveryTicks = whole(snapshotEvery, 1, 1, Switches.MAX_SNAPSHOT_TICKS);
        switches.interpolationMs = "auto".equals(text("interpolation"))
                ? Switches.ADAPTIVE
                : number("interpolation", Switches.ADAPTIVE, 0, Switches.MAX_INTERPOLATION_MS);
    }

    /** To three decimals, and with none for a whole number. */
    public static String toText(double number) {
        double rounded = Math.floor(number * 1000 + 0.5) / 1000;
        return rounded == Math.floor(rounded) ? Integer.toString((int) rounded) : Double.toString(rounded);
    }

    public IllegalArgumentException refusal(String name, String wanted) {
        return new IllegalArgumentException(
                name + " must be " + wanted + ", not \"" + PlainText.clean(String.valueOf(text(name)), 40) + "\".");
    }
}
