package dev.hindsight.client.career;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One stored line: a name, and whole numbers after commas. It is read by hand, to keep regular expressions out of the download. */
final class Line {
    final String name;
    final int[] numbers;

    Line(String name, int... numbers) {
        this.name = name;
        this.numbers = numbers;
    }

    boolean is(String wantedName, int count) {
        return name.equals(wantedName) && numbers.length == count;
    }

    String toText() {
        StringBuilder text = new StringBuilder(name);
        for (int number : numbers) {
            text.append(',').append(number);
        }
        return text.append('\n').toString();
    }

    /** None unless every line is whole. */
    static List<Line> parseAll(String text) {
        List<Line> lines = new ArrayList<>();
        for (int start = 0; start < text.length(); ) {
            int end = text.indexOf('\n', start);
            Line line = end < 0 ? null : parse(text.substring(start, end));
            if (line == null) {
                return new ArrayList<>();
            }
            lines.add(line);
            start = end + 1;
        }
        return lines;
    }

    private static @Nullable Line parse(String text) {
        int nameEnd = text.indexOf(',');
        if (nameEnd <= 0) {
            return null;
        }
        int[] numbers = new int[text.length()];
        int count = 0;
        for (int index = nameEnd; index < text.length(); index++) {
            char letter = text.charAt(index);
            if (letter == ',') {
                count++;
            } else if (letter >= '0' && letter <= '9' && numbers[count - 1] <= Tally.MAX_FIGURE / 10) {
                numbers[count - 1] = 10 * numbers[count - 1] + letter - '0';
            } else {
                return null;
            }
        }
        return new Line(text.substring(0, nameEnd), Arrays.copyOf(numbers, count));
    }
}
