package dev.hindsight.client.settings;

import java.util.Arrays;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The current settings of one element. */
public final class Settings {
    private static final int[] FRIEND_COLOURS = {0x2fb8ff, 0x2f8cff, 0x19d9c0};
    private static final int[] FOE_COLOURS = {0xff4438, 0xffd500, 0xff2fb4};
    private static final int MAX_CODE_LENGTH = 24;

    /** For an action whose usual key is taken, nearest to the left hand first.  There are more than actions. */
    private static final String SPARE_LETTERS = "XZVGTBNMJKLUIOQFECRHYPWASD";

    /** A zoom eases in, and counts as one from here on. */
    private static final double ZOOMED = 1.05;

    public String name = "";
    public String hero = "";
    public final KeyNames keyNames = new KeyNames();

    private final double[] values = new double[Option.values().length];
    private final String[] codes = new String[Action.values().length];

    public Settings() {
        reset();
    }

    public void reset() {
        for (Option option : Option.values()) {
            values[option.ordinal()] = option.usual;
        }
        for (Action action : Action.values()) {
            codes[action.ordinal()] = action.defaultCode;
        }
    }

    public double get(Option option) {
        return values[option.ordinal()];
    }

    public int choice(Option option) {
        return (int) get(option);
    }

    public boolean isOn(Option option) {
        return get(option) != 0;
    }

    public void set(Option option, double value) {
        values[option.ordinal()] = value >= option.least && value <= option.most ? value : option.usual;
    }

    /** What a turn is multiplied by, beside the sensitivity, when the picture is magnified. */
    public double turnScale(double magnification) {
        return (magnification > ZOOMED ? get(Option.ZOOM_SENSITIVITY) : 1) / magnification;
    }

    public Quality quality() {
        return Quality.values()[choice(Option.QUALITY)];
    }

    public int friendColour() {
        return FRIEND_COLOURS[choice(Option.PALETTE)];
    }

    public int foeColour() {
        return FOE_COLOURS[choice(Option.PALETTE)];
    }

    public String code(Action action) {
        return codes[action.ordinal()];
    }

    public @Nullable Action actionOf(String code) {
        for (Action action : Action.values()) {
            if (code(action).equals(code)) {
                return action;
            }
        }
        return null;
    }

    /**
     * Takes the keys that were stored, where an empty one stands for none. They all stay as they are: an action that is
     * newer than they are gets its usual key if that is free, and otherwise a spare one.
     */
    public void restoreKeys(Function<Action, String> stored) {
        Arrays.fill(codes, "");
        for (Action action : Action.values()) {
            bindIfFree(action, stored.apply(action));
        }
        fillGaps();
    }

    /** Gives each action that has no key its usual one, or else a spare one. */
    private void fillGaps() {
        for (Action action : Action.values()) {
            bindIfFree(action, action.defaultCode);
        }
        for (Action action : Action.values()) {
            for (int spare = 0; code(action).isEmpty(); spare++) {
                bindIfFree(action, "Key" + SPARE_LETTERS.charAt(spare));
            }
        }
    }

    private void bindIfFree(Action action, String code) {
        if (code(action).isEmpty() && refusal(action, code).isEmpty() && actionOf(code) == null) {
            codes[action.ordinal()] = code;
        }
    }

    /** Why an action cannot have a key, in words for the player. Empty if it can. */
    public static String refusal(Action action, String code) {
        if (code.startsWith("Control")) {
            return "Ctrl cannot be bound, because Ctrl+W closes the tab.";
        } else if (code.startsWith("Meta") || code.equals("Escape")) {
            return "The browser or the system keeps that key.";
        } else if (code.isEmpty() || code.length() > MAX_CODE_LENGTH || code.equals("Unidentified")) {
            return "The browser does not say which key that is.";
        }
        return code.startsWith("Wheel") && action.mustBeHeld() ? "This action is held, and the wheel cannot be." : "";
    }

    /** Binds a key, unless there is a {@link #refusal}. An action that had it gets this one's old key, if it can use that. */
    public boolean bind(Action action, String code) {
        if (!refusal(action, code).isEmpty()) {
            return false;
        }
        String old = code(action);
        Action holder = actionOf(code);
        codes[action.ordinal()] = code;
        if (holder != null && holder != action) {
            codes[holder.ordinal()] = "";
            bindIfFree(holder, old);
            fillGaps();
        }
        return true;
    }

    /** A short name for the action's key, such as "E" or "Shift". */
    public String keyName(Action action) {
        return keyNames.of(code(action));
    }
}
