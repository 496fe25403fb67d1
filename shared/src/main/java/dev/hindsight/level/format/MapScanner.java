package dev.hindsight.level.format;

import dev.hindsight.engine.math.Decimals;
import dev.hindsight.level.check.MapException;
import dev.hindsight.level.check.MapLimits;
import dev.hindsight.level.check.Warnings;

/** Splits a map's bytes into tokens. Bytes past ASCII only occur in text that is never shown, so any encoding will do. */
final class MapScanner {
    static final int END = -1;

    private final byte[] bytes;
    private int at;
    private int line = 1;
    /** Where {@link #peek} last stopped, and the line of the token before that place. */
    private int peeked = -1;

    private int lastTokenLine = 1;

    MapScanner(byte[] source) {
        bytes = narrowed(source);
        if (byteAt(0) == 0xEF && byteAt(1) == 0xBB && byteAt(2) == 0xBF) {
            at = 3;
        }
    }

    /** Notepad's "Unicode" is UTF-16. */
    private static byte[] narrowed(byte[] source) {
        int mark = source.length < 2 ? 0 : (source[0] & 255) << 8 | (source[1] & 255);
        if (mark != 0xFFFE && mark != 0xFEFF) {
            return source;
        }
        int low = mark == 0xFFFE ? 0 : 1;
        byte[] narrow = new byte[source.length / 2 - 1];
        for (int i = 0; i < narrow.length; i++) {
            narrow[i] = source[2 * i + 3 - low] == 0 ? source[2 * i + 2 + low] : (byte) '?';
        }
        return narrow;
    }

    int line() {
        return line;
    }

    /** The first character of the next token, or {@link #END}. */
    int peek() {
        if (at != peeked) {
            lastTokenLine = line;
            skipBlanksAndComments();
            peeked = at;
        }
        return byteAt(at);
    }

    /** The line on which the last token that was taken ends. */
    int lastTokenLine() {
        peek();
        return lastTokenLine;
    }

    private void skipBlanksAndComments() {
        while (at < bytes.length) {
            int next = byteAt(at);
            if (next == ';' || (next == '/' && byteAt(at + 1) == '/')) {
                while (!endsLine(at)) {
                    at++;
                }
            } else if (isBlank(next)) {
                advance();
            } else {
                return;
            }
        }
    }

    boolean accept(char symbol) {
        boolean found = peek() == symbol;
        if (found) {
            at++;
        }
        return found;
    }

    void expect(char symbol, String purpose) throws MapException {
        if (!accept(symbol)) {
            throw missing("'" + symbol + "' " + purpose);
        }
    }

    /** Takes a word that is given in lower case. */
    boolean acceptWord(String word) {
        boolean found = peekWord().equals(word);
        at += found ? word.length() : 0;
        return found;
    }

    /** For what should have come next. If its line has ended, the mistake is on that line, and not where the next token is. */
    MapException missing(String wanted) {
        if (lastTokenLine() == line) {
            return unexpected(wanted);
        }
        String found = peek() == END ? "the end of the file" : "the end of the line";
        return new MapException(lastTokenLine, "expected " + wanted + ", but found " + found);
    }

    void count(int count, int limit, String what) throws MapException {
        if (count > limit) {
            throw new MapException(line, "the map is past the limit of " + limit + " " + what + "; remove some");
        }
    }

    /** For a token that has no place here. */
    MapException unexpected(String wanted) {
        String found = peek() == END ? "the end of the file" : "'" + Warnings.printable(peekWord()) + "'";
        return new MapException(line, "expected " + wanted + ", but found " + found);
    }

    /** The next run of characters up to a blank, in lower case, without taking it. */
    String peekWord() {
        peek();
        return text(at, endOfWord());
    }

    double number() throws MapException {
        return number(true);
    }

    /** Where the line could have ended instead, so that anything else is a mistake on its own line. */
    double optionalNumber() throws MapException {
        return number(false);
    }

    private double number(boolean required) throws MapException {
        peek();
        int end = at;
        while (end < bytes.length && !isBlank(byteAt(end)) && "()[]}/;".indexOf(byteAt(end)) < 0) {
            end++;
        }
        double value = Decimals.parse(bytes, at, end);
        if (Double.isNaN(value)) {
            throw required ? missing("a number") : unexpected("a number");
        }
        at = end;
        return value;
    }

    /** A texture's name may hold any character that means something elsewhere, so only a blank ends it. */
    String textureName() throws MapException {
        while (!endsLine(at) && isBlank(byteAt(at))) {
            at++;
        }
        if (endsLine(at) && peek() == END) {
            throw missing("a texture name");
        }
        int start = at;
        if (byteAt(start) == '"') {
            for (int end = start + 1; !endsLine(end) && end - start < MapLimits.TEXT_LENGTH; end++) {
                if (byteAt(end) == '"' && byteAt(end - 1) != '\\' && isBlank(byteAt(end + 1))) {
                    at = end + 1;
                    return text(start + 1, end);
                }
            }
        }
        at = endOfWord();
        return text(start, at);
    }

    /** A key or a value, in lower case. */
    String quoted() throws MapException {
        expect('"', "to start a value");
        int firstLine = line;
        int start = at;
        // A backslash escapes a quote, unless that is the line's last: then it ends a Windows path.
        while (byteAt(at) != '"' || (byteAt(at - 1) == '\\' && !onlyBlanksFollow(at + 1))) {
            if (at >= bytes.length || at - start >= MapLimits.TEXT_LENGTH) {
                throw new MapException(
                        firstLine,
                        "a quote is not closed within " + MapLimits.TEXT_LENGTH + " characters; add the '\"'");
            }
            advance();
        }
        if (line > firstLine && !onlyBlanksFollow(at + 1)) {
            throw new MapException(firstLine, "a quote is not closed; add the '\"'");
        }
        return text(start, at++);
    }

    private boolean onlyBlanksFollow(int from) {
        int end = from;
        while (!endsLine(end) && isBlank(byteAt(end))) {
            end++;
        }
        return endsLine(end);
    }

    private void advance() {
        if (byteAt(at) == '\n' || (byteAt(at) == '\r' && byteAt(at + 1) != '\n')) {
            line++;
        }
        at++;
    }

    private int endOfWord() {
        int end = at;
        while (!isBlank(byteAt(end)) && end - at < MapLimits.TEXT_LENGTH) {
            end++;
        }
        return end;
    }

    private String text(int from, int to) {
        char[] letters = new char[to - from];
        for (int i = 0; i < letters.length; i++) {
            int letter = byteAt(from + i);
            letters[i] = (char) (letter >= 'A' && letter <= 'Z' ? letter + ('a' - 'A') : letter);
        }
        return new String(letters);
    }

    private boolean endsLine(int index) {
        int letter = byteAt(index);
        return letter == '\n' || letter == '\r' || letter == END;
    }

    private static boolean isBlank(int letter) {
        return letter <= ' ';
    }

    private int byteAt(int index) {
        return index < bytes.length ? bytes[index] & 255 : END;
    }
}
