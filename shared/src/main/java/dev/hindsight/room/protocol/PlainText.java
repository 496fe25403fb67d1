package dev.hindsight.room.protocol;

/** Makes what people type safe to show and to log. Markup is left alone, since it is only ever shown as text. */
public final class PlainText {
    public static final int MAX_NAME = 20;
    public static final int MAX_CHAT = 200;

    private PlainText() {}

    /** Drops control, direction and invisible characters, folds white space, and cuts to a length. */
    public static String clean(String text, int maxLength) {
        StringBuilder clean = new StringBuilder();
        for (int index = 0; index < text.length() && clean.length() < maxLength; index++) {
            char next = text.charAt(index);
            boolean pair = Character.isHighSurrogate(next)
                    && index + 1 < text.length()
                    && Character.isLowSurrogate(text.charAt(index + 1));
            if (pair && clean.length() + 2 <= maxLength) {
                clean.append(next).append(text.charAt(++index));
            } else if (isSpace(next)) {
                clean.append(clean.length() == 0 || clean.charAt(clean.length() - 1) == ' ' ? "" : " ");
            } else if (!isHidden(next)) {
                clean.append(next);
            }
        }
        return clean.toString().trim();
    }

    private static boolean isSpace(char c) {
        return c == ' '
                || (c >= '\t' && c <= '\r')
                || c == 0x85
                || c == 0xA0
                || (c >= 0x2000 && c <= 0x200A)
                || c == 0x2028
                || c == 0x2029
                || c == 0x3000;
    }

    private static boolean isHidden(char c) {
        boolean control = c < ' ' || (c >= 0x7F && c <= 0x9F);
        boolean direction = c == 0x061C || c == 0x200E || c == 0x200F || (c >= 0x202A && c <= 0x202E);
        boolean invisible = c == 0xAD || c == 0x200B || (c >= 0x2060 && c <= 0x206F) || c == 0x3164 || c == 0xFEFF;
        return control || direction || invisible || (c >= 0xD800 && c <= 0xDFFF);
    }
}
