package dev.hindsight.bench;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Prints a Markdown table, a line at a time. */
final class Table {
    static final String STOLEN = "Taken by the host, %";

    private Table() {}

    static void header(String... titles) {
        System.out.println("| " + String.join(" | ", titles) + " |\n" + "|---".repeat(titles.length) + "|");
    }

    static void row(Object... cells) {
        List<String> texts = Stream.of(cells)
                .map(cell -> cell instanceof Double number
                        ? String.format(Locale.ROOT, number < 10 ? "%.2f" : "%.1f", number)
                        : cell.toString())
                .toList();
        System.out.println("| " + String.join(" | ", texts) + " |");
    }
}
