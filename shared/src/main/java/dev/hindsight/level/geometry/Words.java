package dev.hindsight.level.geometry;

/** Looks for words in a texture's name. A list of words is one string, with spaces between them. */
final class Words {
    private Words() {}

    static boolean isOneOf(String word, String words) {
        return (" " + words + " ").contains(" " + word + " ");
    }

    static boolean mentions(String text, String words) {
        int start = 0;
        while (start < words.length()) {
            int end = endOfWord(words, start, ' ');
            if (text.contains(words.substring(start, end))) {
                return true;
            }
            start = end + 1;
        }
        return false;
    }

    /** Whether some run of letters ends in one of the words, as "tlava1_3" does in "lava", and "lavarock" does not. */
    static boolean hasEnding(String text, String words) {
        int start = 0;
        while (start < words.length()) {
            String word = words.substring(start, endOfWord(words, start, ' '));
            for (int at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
                int after = at + word.length();
                if (after == text.length() || text.charAt(after) < 'a' || text.charAt(after) > 'z') {
                    return true;
                }
            }
            start += word.length() + 1;
        }
        return false;
    }

    static int endOfWord(String text, int start, char separator) {
        int end = text.indexOf(separator, start);
        return end < 0 ? text.length() : end;
    }

    static String withoutNumber(String text) {
        int end = text.length();
        while (end > 0 && "0123456789_".indexOf(text.charAt(end - 1)) >= 0) {
            end--;
        }
        return text.substring(0, end);
    }
}
