package dev.hindsight.client.settings;

import org.jspecify.annotations.Nullable;

/** The current settings of one element. */
public final class Settings {
    private static final int[] FRIEND_COLOURS = {0x2fb8ff, 0x2f8cff, 0x19d9c0};
    private static final int[] FOE_COLOURS = {0xff4438, 0xffd500, 0xff2fb4};
    private static final int MAX_CODE_LENGTH = 24;

    public String name = "";
    public String hero = "";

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
     * Binds a key; an action that had it gets this one's old key. Ctrl is refused, since Ctrl+W closes the tab, and so are
     * the keys that the browser keeps.
     */
    public boolean bind(Action action, String code) {
        if (code.isEmpty()
                || code.length() > MAX_CODE_LENGTH
                || code.startsWith("Control")
                || code.startsWith("Meta")
                || code.equals("Escape")) {
            return false;
        }
        Action holder = actionOf(code);
        if (holder != null) {
            codes[holder.ordinal()] = code(action);
        }
        codes[action.ordinal()] = code;
        return true;
    }

    /** A short name for the action's key, such as "E" or "Shift". */
    public String keyName(Action action) {
        String code = code(action);
        return switch (code) {
            case "Mouse0" -> "LMB";
            case "Mouse1" -> "MMB";
            case "Mouse2" -> "RMB";
            case "ShiftLeft" -> "Shift";
            default -> code.replace("Key", "").replace("Digit", "").replace("Arrow", "");
        };
    }
}
