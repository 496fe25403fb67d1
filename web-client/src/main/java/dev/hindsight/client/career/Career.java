package dev.hindsight.client.career;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tally for each hero over one match or many, and the text that it is stored as. */
public final class Career {
    /** In place of a hero's name. A match played as two heroes is one match here, and one for each of them. */
    public static final String ALL_HEROES = "*";

    /** Raise it when a line changes its meaning. */
    private static final int VERSION = 1;

    private static final String HEADER = "career";

    /** Counts this browser's matches. In a sum of many, it is that of the last. */
    int order;

    private final Map<String, Tally> byHero = new LinkedHashMap<>();

    /** All zeros for a hero who was never played. */
    public Tally of(String hero) {
        return byHero.getOrDefault(hero, new Tally());
    }

    void add(String hero, Tally tally) {
        Tally sum = of(hero);
        sum.add(tally);
        byHero.put(hero, sum);
    }

    void add(Career other) {
        order = Math.max(order, other.order);
        other.byHero.forEach(this::add);
    }

    String toText() {
        StringBuilder text = new StringBuilder(new Line(HEADER, VERSION, order).toText());
        byHero.forEach((hero, tally) -> text.append(new Line(hero, tally.figures).toText()));
        return text.toString();
    }

    /** Null if the text is damaged, or of another version. */
    static @Nullable Career parse(String text) {
        List<Line> lines = Line.parseAll(text);
        if (lines.size() < 2 || !lines.get(0).is(HEADER, 2) || lines.get(0).numbers[0] != VERSION) {
            return null;
        }
        Career career = new Career();
        career.order = lines.remove(0).numbers[1];
        for (Line line : lines) {
            if (line.numbers.length != Tally.FIGURES) {
                return null;
            }
            Tally tally = new Tally();
            System.arraycopy(line.numbers, 0, tally.figures, 0, Tally.FIGURES);
            career.add(line.name, tally);
        }
        return career;
    }
}
