package dev.hindsight.client.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What is printed on each key. Until the browser has told of a key, it is taken for that of a US keyboard. */
public final class KeyNames {
    /** Pairs of a part of a code and what stands for it, tried in order. */
    private static final List<String> PARTS = List.of(
            "Mouse0",
            "LMB",
            "Mouse1",
            "MMB",
            "Mouse2",
            "RMB",
            "Mouse3",
            "Mouse back",
            "Mouse4",
            "Mouse forward",
            "ShiftLeft",
            "Shift",
            "ShiftRight",
            "Right Shift",
            "AltLeft",
            "Alt",
            "AltRight",
            "Right Alt",
            "ArrowUp",
            "↑",
            "ArrowDown",
            "↓",
            "ArrowLeft",
            "←",
            "ArrowRight",
            "→",
            "Backquote",
            "`",
            "Minus",
            "-",
            "Equal",
            "=",
            "BracketLeft",
            "[",
            "BracketRight",
            "]",
            "Backslash",
            "\\",
            "Semicolon",
            ";",
            "Quote",
            "'",
            "Comma",
            ",",
            "Period",
            ".",
            "Slash",
            "/",
            "Add",
            "+",
            "Subtract",
            "-",
            "Multiply",
            "*",
            "Divide",
            "/",
            "Decimal",
            ".",
            "IntlRo",
            "\\",
            "IntlYen",
            "¥",
            "Intl",
            "",
            "ContextMenu",
            "Menu",
            "Numpad",
            "Num ",
            "Key",
            "",
            "Digit",
            "");

    private final Map<String, String> printed = new HashMap<>();

    /** Takes the character that a key types, and returns whether that changes its name. */
    public boolean learn(String code, String character) {
        // AZERTY's top row types signs, but its players know it by the digits, which are printed there too.
        if (character.length() != 1
                || character.charAt(0) <= ' '
                || code.startsWith("Digit")
                || code.startsWith("Numpad")
                || character.equals(of(code))) {
            return false;
        }
        printed.put(code, character);
        return true;
    }

    /** Empty for a key that has its usual name. */
    String learned(String code) {
        return printed.getOrDefault(code, "");
    }

    public String of(String code) {
        if (printed.containsKey(code)) {
            return learned(code);
        }
        String name = code;
        for (int part = 0; part < PARTS.size(); part += 2) {
            name = name.replace(PARTS.get(part), PARTS.get(part + 1));
        }
        return inWords(name);
    }

    /** "PageUp" becomes "Page Up". */
    private static String inWords(String name) {
        StringBuilder words = new StringBuilder();
        for (int at = 0; at < name.length(); at++) {
            char letter = name.charAt(at);
            if (at > 0 && letter >= '0' && letter <= 'Z' && name.charAt(at - 1) >= 'a') {
                words.append(' ');
            }
            words.append(letter);
        }
        return words.toString();
    }
}
