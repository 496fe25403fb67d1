package dev.hindsight.server.host;

import java.security.SecureRandom;
import java.util.Locale;

/** Codes of about 49 random bits, without the letters and digits that are mistaken for each other. */
final class RoomCodes {
    private static final String ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ";
    private static final int LENGTH = 10;

    private RoomCodes() {}

    static String next(SecureRandom random) {
        StringBuilder code = new StringBuilder();
        random.ints(LENGTH, 0, ALPHABET.length()).forEach(index -> code.append(ALPHABET.charAt(index)));
        return code.toString();
    }

    /** Forgives letter case, and the spaces and dashes that come with copying. */
    static String tidy(String typed) {
        return typed.replaceAll("[\\s\\p{Z}\\p{Cf}-]", "").toUpperCase(Locale.ROOT);
    }
}
