package dev.hindsight.lab;

import dev.hindsight.story.Runs;
import dev.hindsight.story.Runs.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;

/** Options for {@code simulate}, and the figures that its report must show. */
final class Row {
    record Figure(String name, double least, double most, ToDoubleFunction<Outcome> value) {}

    /** The row's report, and that of the run with which it is compared. */
    record Outcome(Report run, Report other) {}

    final String options;
    final List<Figure> figures = new ArrayList<>();
    private String otherOptions;

    Row(String options) {
        this.options = options;
    }

    Row comparedWith(String otherOptions) {
        this.otherOptions = otherOptions;
        return this;
    }

    Row zero(String... keys) {
        for (String key : keys) {
            between(key, 0, 0);
        }
        return this;
    }

    Row atMost(String key, double most) {
        return between(key, 0, most);
    }

    Row atLeast(String key, double least) {
        return between(key, least, Double.POSITIVE_INFINITY);
    }

    Row between(String key, double least, double most) {
        return figure(key, least, most, outcome -> outcome.run().of(key));
    }

    Row percent(String key, String whole, double least, double most) {
        return figure(
                key + " % of " + whole,
                least,
                most,
                outcome -> 100 * outcome.run().share(key, whole));
    }

    Row figure(String name, double least, double most, ToDoubleFunction<Outcome> value) {
        figures.add(new Figure(name, least, most, value));
        return this;
    }

    Outcome run(int seed) {
        return new Outcome(
                Runs.simulate(options + " seed=" + seed),
                otherOptions == null ? null : Runs.simulate(otherOptions + " seed=" + seed));
    }
}
